import { expect, test } from "vitest";
import { slackMs } from "../../../server/match/claims/link.ts";
import { findFlag } from "../../../server/ranked/fair-play.ts";
import { hitChance } from "../../../shared/games/numba/view.ts";
import { copies } from "../../../shared/lists.ts";
import { simulateSeason } from "../../bench/season.ts";

const claims = (count, changes) =>
  copies(count, { reactionMs: 500, wasRight: true, wasForeseeable: false, slackMs: 35, ...changes });

test.each([
  ["a person", claims(40), undefined],
  ["eight unforeseen hits under 250 ms", claims(8, { reactionMs: 249 }), "too-quick"],
  ["only seven", claims(7, { reactionMs: 20 }), undefined],
  ["a median of 250 ms", claims(40, { reactionMs: 250 }), undefined],
  ["guessing by the odds", [...claims(30, { reactionMs: 20, wasForeseeable: true }), ...claims(10)], undefined],
  [
    "guessing blindly",
    [...claims(10, { reactionMs: 20 }), ...claims(30, { reactionMs: 20, wasRight: false })],
    undefined,
  ],
  ["twenty reports at the edge of the allowance", claims(20, { slackMs: 0 }), "at-the-edge"],
  ["only nineteen", claims(19, { slackMs: -400 }), undefined],
  [
    "a link that is often, but not steadily, slower than its pings",
    [...claims(20, { slackMs: -30 }), ...claims(20)],
    undefined,
  ],
  ["no reports at all", claims(40, { slackMs: undefined }), undefined],
])("%s", (_title, onRecord, flag) => {
  expect(findFlag(onRecord)).toBe(flag);
});

test("an honest report has slack on any link, and a report of 0 has none behind delayed pongs either", () => {
  const tooSlow = { allowanceMs: 400, medianRoundTripMs: 400, unexcusedMs: 150 };
  expect(slackMs(600, 500, { allowanceMs: 150, medianRoundTripMs: 100 })).toBe(50);
  expect([slackMs(1000, 500, tooSlow), slackMs(710, 0, tooSlow)]).toEqual([50, -160]);
});

test("covering the card that spoils a hit is foreseeable, and an ordinary flip is not", () => {
  const piles = [5, 1].map((count) => ({ hand: 9, table: 1, fruit: "apple", count, out: false }));
  const chanceOn = (turn) => hitChance({ viewer: 0, turn, winner: -1, board: { number: 5, piles } });
  expect([chanceOn(1), chanceOn(0)]).toEqual([45 / 60, 8 / 60]);
});

// `npm run bench:ranked` has the full size. With 50 players, chance alone gives correlations of up to 0.3.
test("over a season, ratings follow speed and not latency, honest players go unflagged, and a program does not", () => {
  const season = simulateSeason("test", { people: 50 });
  expect(season.speedCorrelation).toBeGreaterThanOrEqual(0.9);
  expect(Math.abs(season.latencyCorrelation)).toBeLessThan(0.3);
  expect(season.honestFlagged / season.honest).toBeLessThan(0.01);
  expect(simulateSeason("test", { people: 35, programs: 5, games: 5 }).gamesToFlag).toSatisfy(
    (games) => games.length === 5 && games.every((count) => count <= 5),
  );
});
