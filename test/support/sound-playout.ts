import fc from "fast-check";
import { expect } from "vitest";
import { actionSchema } from "../../shared/actions.ts";
import { GAMES } from "../../shared/games/index.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { range } from "../../shared/lists.ts";
import { replay, startMatch } from "../../shared/match.ts";
import { randomPlayout } from "./playouts.ts";

/** Each game as it is by default, and each variant that changes its rules. */
export const VARIANTS = [
  ...GAMES.map((game) => ({ name: game.id, game, options: {} })),
  { name: "numba as a race", game: numba, options: { hitsToWin: 5 } },
];

/** Of a game's playouts, this share is in the quick suite, and the rest in test/long. */
export const QUICK_SHARE = 1 / 25;

export function dealsOf(game, options = {}) {
  return fc.record({
    seed: fc.noShrink(fc.uuid()),
    seats: fc.integer({ min: 2, max: game.maxSeats }),
    options: fc.constant(options),
  });
}

function tally(cards) {
  const counts = new Map();
  for (const card of cards) counts.set(card, (counts.get(card) ?? 0) + 1);
  return counts;
}

/** Asked after every action, where a tally would cost as much as the rules do. */
function isSameAs(dealt) {
  const places = new Map([...dealt.keys()].map((card, place) => [card, place]));
  const counts = [...dealt.values()];
  return (cards) => {
    const missing = counts.slice();
    for (const card of cards) {
      if (!(missing[places.get(card)]-- > 0)) return false;
    }
    return missing.every((count) => count === 0);
  };
}

/** Cards are conserved, a legal action always exists, the match ends, and seed plus actions replay exactly. */
export function expectSoundPlayout(game, kit, deal) {
  const dealt = tally(kit.cards(startMatch(game, deal).state));
  const isConserved = isSameAs(dealt);
  const actions = [];
  let last = startMatch(game, deal);
  for (const { action, match } of randomPlayout(game, deal)) {
    const cards = kit.cards(match.state);
    if (!isConserved(cards)) expect(tally(cards)).toEqual(dealt);
    actions.push(action);
    last = match;
  }
  expect(range(deal.seats)).toContain(last.state.winner);
  expect(last.state.turn).toBe(-1);
  const stored = actionSchema.array().parse(JSON.parse(JSON.stringify(actions)));
  expect(replay(game, deal, stored).at(-1).match.state).toEqual(last.state);
}
