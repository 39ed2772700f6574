import { DECK } from "../../../../shared/games/fruit-ninja/cards.ts";

const NAMES = new Map(DECK.map((card) => [card, `${card.back} ${card.face.kind}`]));

export const playouts = 2000;

export function cards({ deck, bounty, stashes, used }) {
  return deck.concat(bounty, used, ...stashes).map((card) => NAMES.get(card));
}

/** Shuffles the whole deck, but for the colour of an exposed back: every viewer knows the same. */
export function scrambleSecrets(state, _viewer, random) {
  const deck = random.shuffle(state.deck);
  if (state.step !== "take") return { ...state, deck };
  const lookalike = deck.findIndex((card) => card.back === state.deck[state.held].back);
  return { ...state, deck: deck.with(state.held, deck[lookalike]).with(lookalike, deck[state.held]) };
}
