// `npm run bench:ranked -- seasons --seasons 2` or `-- page --duels 5` runs one part only, or less of it.
import { parseArgs } from "node:util";
import { range, sum } from "../../shared/lists.ts";
import { playSlowDuels } from "./parts/slow-duels.ts";
import { simulateSeason } from "./season.ts";

const { values, positionals } = parseArgs({
  options: { seasons: { type: "string", default: "10" }, duels: { type: "string", default: "20" } },
  allowPositionals: true,
});

function summary(figures) {
  const fixed = (value) => value.toFixed(3);
  return `mean ${fixed(sum(figures) / figures.length)}, from ${fixed(Math.min(...figures))} to ${fixed(Math.max(...figures))}`;
}

function simulateSeasons(count) {
  const seasons = range(count).map((seed) => simulateSeason(`${seed}`));
  const all = (figure) => seasons.map((season) => season[figure]);
  console.log(`${count} seasons of 200 players and 30 games each`);
  console.log(`  rating against true speed   ${summary(all("speedCorrelation"))} (target: 0.9 or more)`);
  console.log(`  rating against latency      ${summary(all("latencyCorrelation"))} (target: a mean within 0.1)`);
  console.log(`  honest players flagged      ${sum(all("honestFlagged"))} of ${sum(all("honest"))} (target: under 1%)`);
  console.log(
    `  guessers among them         ${sum(all("guessers"))}, with ${sum(all("guesses"))} presses under 250 ms`,
  );

  const gamesToFlag = range(count).flatMap((seed) => simulateSeason(`${seed}`, { programs: 10, games: 8 }).gamesToFlag);
  const flaggedInTime = gamesToFlag.filter((games) => games <= 5).length;
  console.log(
    `  programs flagged in 5 games ${flaggedInTime} of ${gamesToFlag.length}; games needed: ${summary(gamesToFlag)}`,
  );
}

const PARTS = {
  seasons: () => simulateSeasons(Number(values.seasons)),
  page: () => playSlowDuels(Number(values.duels)),
};

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!PARTS[name]) throw new Error(`The parts are ${Object.keys(PARTS).join(" and ")}.`);
  await PARTS[name]();
}
process.exit();
