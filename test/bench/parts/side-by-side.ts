// A machine's speed changes from second to second, so servers that are compared work at the same time, in short rounds.
import { range, sum } from "../../../shared/lists.ts";

/** Each round runs `measure` on all the servers at once. Resolves with each server's figures, by round. */
export async function sideBySide(servers, rounds, measure) {
  const figures = servers.map(() => []);
  for (const _ of range(rounds)) {
    const round = await Promise.all(servers.map(measure));
    for (const [index, each] of round.entries()) figures[index].push(each);
  }
  return figures;
}

function meanOf(rounds, figure) {
  return sum(rounds.map((round) => round[figure])) / rounds.length;
}

/** The ratio of the means, and the half-width of its 95% interval, from how the rounds scatter around it. */
export function printMeanRatio(label, figure, rounds, baseRounds, most) {
  const [mean, base] = [meanOf(rounds, figure), meanOf(baseRounds, figure)];
  const ratio = mean / base;
  const squares = rounds.map((round, index) => (round[figure] - ratio * baseRounds[index][figure]) ** 2);
  const margin = (2 * Math.sqrt(sum(squares) / (rounds.length - 1) / rounds.length)) / base;
  const verdict = most === undefined ? "" : `  at most ${most}: ${ratio <= most ? "met" : "MISSED"}`;
  const means = `${mean.toFixed(0)} / ${base.toFixed(0)}`;
  console.log(`${label.padEnd(50)}${means.padStart(14)} = ${ratio.toFixed(2)} ± ${margin.toFixed(2)}${verdict}`);
}
