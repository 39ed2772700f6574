import { facesOf } from "../../../shared/games/fruit-ninja/cards.ts";
import { fruitTotal } from "../../../shared/games/fruit-ninja/stash.ts";
import type { FruitNinja } from "../../../shared/games/fruit-ninja/types.ts";
import { at } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import { countEvents, type MatchFigure, type Story } from "../../feel/story.ts";
import { figuresText as words } from "./figures-text.ts";

function bestBounty({ events }: Story<FruitNinja>, seat: Seat): number {
  const saved = events.map((event) => (event.type === "saved" && event.seat === seat ? fruitTotal(event.cards) : 0));
  return Math.max(0, ...saved);
}

export const figures: readonly MatchFigure<FruitNinja>[] = [
  { name: words.fruit, of: ({ end }, seat) => fruitTotal(facesOf(at(end.stashes, seat))) },
  { name: words.best, of: bestBounty },
  { name: words.bombs, of: (story, seat) => countEvents(story, "exploded", seat) },
];
