import { facesOf } from "../../../shared/games/fruit-ninja/cards.ts";
import { fruitTotal } from "../../../shared/games/fruit-ninja/stash.ts";
import type { FruitNinja } from "../../../shared/games/fruit-ninja/types.ts";
import { at } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import { countEvents, type MatchFigure, type MatchHistory } from "../../table/match-history.ts";
import { text } from "./text/index.ts";

function bestBounty({ events }: MatchHistory<FruitNinja>, seat: Seat): number {
  const saved = events.map((event) => (event.type === "saved" && event.seat === seat ? fruitTotal(event.cards) : 0));
  return Math.max(0, ...saved);
}

export const figures: readonly MatchFigure<FruitNinja>[] = [
  { name: text.figures.fruit, of: ({ end }, seat) => fruitTotal(facesOf(at(end.stashes, seat))) },
  { name: text.figures.best, of: bestBounty },
  { name: text.figures.bombs, of: (history, seat) => countEvents(history, "exploded", seat) },
];
