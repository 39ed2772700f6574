// The entry of the chunk that holds a tournament's pages.
import "./tournament.css";
import "./projector.css";

export { NewTournamentForm } from "./new-tournament-form.tsx";
export { Projector } from "./projector.tsx";
export { Tournament } from "./tournament.tsx";
