import { DECK } from "../../../../shared/games/numba/cards.ts";

const NAMES = new Map(DECK.map((card) => [card, `${card.count} ${card.fruit}`]));

export const playouts = 2000;

export function cards(state) {
  return [].concat(...state.piles.map(({ hand, table }) => hand.concat(table))).map((card) => NAMES.get(card));
}

/** Deals the face-down cards anew: nobody may know them, not even their owner. */
export function scrambleSecrets(state, _viewer, random) {
  const hidden = random.shuffle(state.piles.flatMap((pile) => pile.hand));
  return { ...state, piles: state.piles.map((pile) => ({ ...pile, hand: hidden.splice(0, pile.hand.length) })) };
}
