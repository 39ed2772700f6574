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

/** Cards are conserved, a legal action always exists, the match ends, and seed plus actions replay exactly. */
export function expectSoundPlayout(game, kit, deal) {
  const dealt = tally(kit.cards(startMatch(game, deal).state));
  const actions = [];
  let last = startMatch(game, deal);
  for (const { action, match } of randomPlayout(game, deal)) {
    const cards = tally(kit.cards(match.state));
    const isConserved = cards.size === dealt.size && [...dealt].every(([card, count]) => cards.get(card) === count);
    if (!isConserved) expect(cards).toEqual(dealt);
    actions.push(action);
    last = match;
  }
  expect(range(deal.seats)).toContain(last.state.winner);
  expect(last.state.turn).toBe(-1);
  const stored = actionSchema.array().parse(JSON.parse(JSON.stringify(actions)));
  expect(replay(game, deal, stored).at(-1).match.state).toEqual(last.state);
}
