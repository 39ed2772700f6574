import { countTypes, TYPES } from "../../../shared/games/bananya/cards.ts";
import type { Bananya } from "../../../shared/games/bananya/types.ts";
import { at } from "../../../shared/lists.ts";
import { countEvents, type MatchFigure } from "../../table/match-history.ts";
import { text } from "./text/index.ts";

export const figures: readonly MatchFigure<Bananya>[] = [
  {
    name: text.figures.types,
    of: ({ end }, seat) => `${countTypes(at(end.hands, seat))}/${TYPES.length}`,
  },
  {
    name: text.figures.powers,
    of: ({ events }, seat) =>
      events.filter((event) => event.type === "discarded" && event.seat === seat && event.card !== "bananya").length,
  },
  { name: text.figures.falseClaims, of: (history, seat) => countEvents(history, "false-nya", seat) },
];
