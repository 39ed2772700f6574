import { type Card, oneOfEach } from "../../../shared/games/bananya/cards.ts";
import { at } from "../../../shared/lists.ts";
import type { Box } from "../../table/geometry.ts";
import { cardsIn } from "./grids.ts";

/** A hand's cards of one type, and where they lie. */
export interface Stack {
  readonly card: Card;
  readonly count: number;
  readonly where: Box;
}

export function countOf(cards: readonly Card[], card: Card): number {
  return cards.filter((other) => other === card).length;
}

/** However many cards a hand has, it makes at most eleven stacks. */
export function stacksOf(cards: readonly Card[], area: Box): Stack[] {
  const kinds = oneOfEach(cards);
  return cardsIn(area, kinds.length).map((where, index) => {
    const card = at(kinds, index);
    return { card, count: countOf(cards, card), where };
  });
}
