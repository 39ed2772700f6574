import { describe, expect, test } from "vitest";
import { numba } from "../../../../shared/games/numba/index.ts";
import { range } from "../../../../shared/lists.ts";
import { createRandom } from "../../../../shared/random.ts";
import { botPlayout } from "../../../support/playouts.ts";

const TRIES = 2000;

/** When the bot would claim, over many looks at these apples on a five. */
function claimsOn(level, counts, options) {
  const bot = numba.createBot(level, createRandom(level, "bot"), options);
  const piles = counts.map((count) => ({ hand: 9, table: 1, fruit: "apple", count, out: false }));
  const view = { viewer: 0, turn: 1, winner: -1, board: { number: 5, finalTwo: false, lastChance: -1, piles } };
  const times = range(TRIES).flatMap(() => bot.claimAfterMs(view) ?? []);
  return times.sort((a, b) => a - b);
}

const at = (times, share) => times[Math.floor(times.length * share)];

describe.each([
  ["easy", 1600],
  ["normal", 1000],
  ["hard", 650],
])("a bot on %s", (level, medianMs) => {
  test(`reacts in about ${medianMs} ms, with spread, and never beyond a person`, () => {
    const times = claimsOn(level, [5]);
    expect(at(times, 0.5) / medianMs).toBeCloseTo(1, 1);
    expect(at(times, 0.9) / at(times, 0.1)).toBeGreaterThan(1.4);
    expect(times[0]).toBeGreaterThan(350);
  });

  test("is slower when the hit is a sum of several cards", () => {
    const [one, two, three] = [[5], [2, 3], [1, 2, 2]].map((counts) => at(claimsOn(level, counts), 0.5));
    expect(two).toBeGreaterThan(one * 1.1);
    expect(three).toBeGreaterThan(two * 1.1);
  });

  test("sometimes misses a hit, and sometimes claims a near miss", () => {
    expect(claimsOn(level, [5]).length / TRIES).toSatisfy((share) => share > 0.6 && share < 0.98);
    expect(claimsOn(level, [6]).length / TRIES).toSatisfy((share) => share > 0.005 && share < 0.1);
  });
});

test.each([350, 2500])("botReactionMs %i takes the place of the level's median, and leaves its slips", (medianMs) => {
  const times = claimsOn("easy", [5], { botReactionMs: medianMs });
  expect(at(times, 0.5) / medianMs).toBeCloseTo(1, 1);
  expect(times).toHaveLength(claimsOn("easy", [5]).length);
});

test.each([
  ["hard", "normal"],
  ["normal", "easy"],
])("%s beats %s", (better, worse) => {
  const wins = range(200).filter((seed) => botPlayout(numba, `${seed}`, [better, worse]).state.winner === 0);
  expect(wins.length).toBeGreaterThan(160);
});
