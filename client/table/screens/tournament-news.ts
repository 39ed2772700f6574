import { type ComponentChildren, createContext } from "preact";

/** What a tournament's page adds to the end card of its player's table, which knows only its own match. */
export const TournamentNews = createContext<ComponentChildren>(undefined);
