import { expect, test } from "vitest";
import { bananya } from "../../shared/games/bananya/index.ts";
import { range } from "../../shared/lists.ts";
import { botPlayout } from "../support/playouts.ts";

const MATCHES = 1000;

function winRate(level, rival) {
  const wins = range(MATCHES).filter((index) => {
    const seat = index % 2;
    return botPlayout(bananya, `duel ${index}`, [rival, rival].with(seat, level)).state.winner === seat;
  });
  return wins.length / MATCHES;
}

test("a hard bot beats an easy one at least 65% of the time, and a normal bot falls between them", async ({
  annotate,
}) => {
  const rates = {
    hardOverEasy: winRate("hard", "easy"),
    normalOverEasy: winRate("normal", "easy"),
    hardOverNormal: winRate("hard", "normal"),
  };
  await annotate(JSON.stringify(rates));
  expect(rates.hardOverEasy).toBeGreaterThanOrEqual(0.65);
  expect(rates.normalOverEasy).toBeGreaterThan(0.55);
  expect(rates.normalOverEasy).toBeLessThan(rates.hardOverEasy);
  expect(rates.hardOverNormal).toBeGreaterThan(0.55);
}, 120_000);
