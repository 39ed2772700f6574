export const playouts = 700;

export function cards({ pile, litter, hands }) {
  return pile.concat(litter, ...hands);
}

/** Deals the draw pile and every hand but the viewer's anew, from one shuffle of them all. */
export function scrambleSecrets(state, viewer, random) {
  const hidden = random.shuffle(state.pile.concat(...state.hands.filter((_, seat) => seat !== viewer)));
  const hands = state.hands.map((hand, seat) => (seat === viewer ? hand : hidden.splice(0, hand.length)));
  return { ...state, hands, pile: hidden };
}
