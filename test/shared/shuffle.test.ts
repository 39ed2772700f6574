import { expect, test } from "vitest";
import { DECK } from "../../shared/games/numba/cards.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { copies, range, sum } from "../../shared/lists.ts";
import { createRandom } from "../../shared/random.ts";
import { deriveSeed } from "../../shared/seed.ts";

const DEALS = 12_000;
const KINDS = [...new Set(DECK)];

/** Pearson's statistic for which card lands where, in standard deviations from what a fair shuffle gives. */
function bias(shuffleWith) {
  const counts = DECK.map(() => copies(KINDS.length, 0));
  for (const deal of range(DEALS)) {
    const random = createRandom(deriveSeed("ab".repeat(32), [deal.toString(16), ""]), "deal");
    const { piles } = numba.setup({ seats: 2, first: 0, options: {} }, { ...random, shuffle: shuffleWith(random) });
    for (const [place, card] of [...piles[0].hand, ...piles[1].hand].entries()) counts[place][KINDS.indexOf(card)]++;
  }
  const expected = KINDS.map((kind) => (DEALS * DECK.filter((card) => card === kind).length) / DECK.length);
  const pearson = sum(
    counts.flatMap((row) => row.map((count, kind) => (count - expected[kind]) ** 2 / expected[kind])),
  );
  // Each deal uses every card once, which stretches the statistic by n / (n - 1).
  const chiSquared = (pearson * (DECK.length - 1)) / DECK.length;
  const freedom = (DECK.length - 1) * (KINDS.length - 1);
  return (chiSquared - freedom) / Math.sqrt(2 * freedom);
}

/** The classic slip: each card is swapped with any card, not only with one that is still unplaced. */
function naiveShuffle(random) {
  return (items) => {
    const cards = [...items];
    for (const place of cards.keys()) {
      const other = random.below(cards.length);
      [cards[place], cards[other]] = [cards[other], cards[place]];
    }
    return cards;
  };
}

test("a chi-squared test over seeded deals finds no bias in the shuffle", () => {
  expect(Math.abs(bias((random) => random.shuffle))).toBeLessThan(3);
});

test("the same test finds the bias of a subtly wrong shuffle", () => {
  expect(bias(naiveShuffle)).toBeGreaterThan(10);
});
