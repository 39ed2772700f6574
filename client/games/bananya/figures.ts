import { countTypes, TYPES } from "../../../shared/games/bananya/cards.ts";
import type { Bananya } from "../../../shared/games/bananya/types.ts";
import { at } from "../../../shared/lists.ts";
import { countEvents, type MatchFigure } from "../../feel/story.ts";
import { figuresText as words } from "./figures-text.ts";

export const figures: readonly MatchFigure<Bananya>[] = [
  {
    name: words.types,
    of: ({ end }, seat) => `${countTypes(at(end.hands, seat))}/${TYPES.length}`,
  },
  {
    name: words.powers,
    of: ({ events }, seat) =>
      events.filter((event) => event.type === "discarded" && event.seat === seat && event.card !== "bananya").length,
  },
  { name: words.falseClaims, of: (story, seat) => countEvents(story, "false-nya", seat) },
];
