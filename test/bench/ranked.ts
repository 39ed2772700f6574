import { range, sum } from "../../shared/lists.ts";
import { simulateSeason } from "./season.ts";

const SEEDS = 10;

function summary(values) {
  const fixed = (value) => value.toFixed(3);
  return `mean ${fixed(sum(values) / values.length)}, from ${fixed(Math.min(...values))} to ${fixed(Math.max(...values))}`;
}

const seasons = range(SEEDS).map((seed) => simulateSeason(`${seed}`));
const all = (figure) => seasons.map((season) => season[figure]);
console.log(`${SEEDS} seasons of 200 players and 30 games each`);
console.log(`  rating against true speed   ${summary(all("speedCorrelation"))} (target: 0.9 or more)`);
console.log(`  rating against latency      ${summary(all("latencyCorrelation"))} (target: a mean within 0.1)`);
console.log(`  honest players flagged      ${sum(all("honestFlagged"))} of ${sum(all("honest"))} (target: under 1%)`);
console.log(`  guessers among them         ${sum(all("guessers"))}, with ${sum(all("guesses"))} presses under 250 ms`);

const gamesToFlag = range(SEEDS).flatMap((seed) => simulateSeason(`${seed}`, { programs: 10, games: 8 }).gamesToFlag);
const flaggedInTime = gamesToFlag.filter((games) => games <= 5).length;
console.log(
  `  programs flagged in 5 games ${flaggedInTime} of ${gamesToFlag.length}; games needed: ${summary(gamesToFlag)}`,
);
