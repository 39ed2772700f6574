import { copies, range, sum } from "../../lists.ts";
import { DECK, type Face, FRUITS, isFruit, MIX } from "./cards.ts";
import { bananaTotal, FRUIT_TO_WIN, fruitTotal, kindsIn } from "./stash.ts";

export interface Progress {
  readonly kinds: number;
  readonly fruit: number;
  readonly bananas: number;
}

const CARDS_PER_BANANA = 1.5;

/** By kinds, then by fruit. A stash that has won is off the table's edge. */
const CARDS_NEEDED = tabulateCardsNeeded();

function tabulateCardsNeeded(): readonly (readonly number[])[] {
  const fruitCards = DECK.filter((card) => isFruit(card.face)).length;
  const table = FRUITS.map(() => copies(FRUIT_TO_WIN, 0));
  for (const fruit of range(FRUIT_TO_WIN).reverse()) {
    for (const [kinds, row] of table.entries()) {
      const afterNextCard = Object.values(MIX).map(({ fruitOnCard, cardsOfEachKind }) => {
        const ifOldKind = row[fruit + fruitOnCard] ?? 0;
        const ifNewKind = table[kinds + 1]?.[fruit + fruitOnCard] ?? 0;
        return cardsOfEachKind * (kinds * ifOldKind + (FRUITS.length - kinds) * ifNewKind);
      });
      row[fruit] = 1 + sum(afterNextCard) / fruitCards;
    }
  }
  return table;
}

export function progressOf(stash: readonly Face[]): Progress {
  return { kinds: kindsIn(stash).length, fruit: fruitTotal(stash), bananas: bananaTotal(stash) };
}

/**
 * How many more fruit cards a stash needs on average, which puts both ways to win on one scale.
 * A win is -Infinity, so that no number of Power Bananas can look better.
 */
export function distanceToWin({ kinds, fruit, bananas }: Progress): number {
  return (CARDS_NEEDED[kinds]?.[fruit] ?? -Infinity) - bananas * CARDS_PER_BANANA;
}
