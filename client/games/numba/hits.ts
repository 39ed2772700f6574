import { type Card, hitFruits } from "../../../shared/games/numba/cards.ts";
import type { Numba } from "../../../shared/games/numba/types.ts";
import { topCards } from "../../../shared/games/numba/view.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { Frame } from "../../table/frame.ts";

export interface Hit {
  readonly total: Card;
  readonly cards: readonly (Card & { readonly seat: Seat })[];
}

/** The cards that a winning claim was about. A flip may have covered one while the claim was on its way. */
export function lastHit({ earlier }: Frame<Numba>): Hit | undefined {
  for (const { board } of earlier.toReversed()) {
    const [fruit] = hitFruits(topCards(board), board.number);
    if (!fruit) continue;
    const cards = board.piles.flatMap((pile, seat) =>
      pile.fruit === fruit ? [{ seat, fruit, count: pile.count }] : [],
    );
    return { total: { fruit, count: board.number }, cards };
  }
  return undefined;
}
