// Plays modelled players against every rung of the ladder. It is seeded, and fails if a step is too small or too large.
import { suggestAfter } from "../../server/ladder/suggestion.ts";
import { FIRST_RUNG, reactionMsOf, rungNear, TOP_RUNG } from "../../shared/ladder.ts";
import { median, range } from "../../shared/lists.ts";
import { playRung, shareWon, stepFrom } from "../support/climber.ts";

const MATCHES = Number(process.argv[2] ?? 600);
const CLIMBERS = 40;
const percent = (share) => `${(100 * share).toFixed(1)}%`.padStart(6);

// A skipped match adds its jumps to the real time, so that is stopped.
performance.now = () => 0;

console.log(`A player as quick as the cat, ${MATCHES} matches each (target: half there, and 20 to 40% on the next)`);
for (const rung of range(TOP_RUNG).slice(1)) {
  const { here, next } = await stepFrom(rung, MATCHES);
  console.log(`rung ${rung}, ${reactionMsOf(rung)} ms`.padEnd(18), percent(here), percent(next));
  if (Math.abs(here - 0.5) > 0.06 || next < 0.2 || next > 0.4) process.exitCode = 1;
}

const child = { medianMs: 2000, level: "easy" };
console.log("2000 ms, with an easy bot's slips, on rung 1:", percent(await shareWon(child, 1, MATCHES)));
const expert = { medianMs: 500, level: "hard" };
console.log("500 ms, with a hard bot's slips, on rung 30: ", percent(await shareWon(expert, TOP_RUNG, MATCHES)));

console.log(`Matches from rung ${FIRST_RUNG} until the suggestion is within two rungs of a player's speed`);
for (const medianMs of [2400, 1200, 800, 500]) {
  const counts = [];
  for (const climber of range(CLIMBERS)) {
    let count = 0;
    for (let rung = FIRST_RUNG; Math.abs(rung - rungNear(medianMs)) > 2; count++)
      rung = suggestAfter(await playRung({ medianMs }, rung, `climb ${climber} ${count}`));
    counts.push(count);
  }
  console.log(`${medianMs} ms`.padEnd(9), `median ${median(counts)}, most ${Math.max(...counts)}`);
}
