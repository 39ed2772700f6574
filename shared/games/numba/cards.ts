import { copies } from "../../lists.ts";

export const FRUITS = ["apple", "banana", "orange", "strawberry"] as const;
export type Fruit = (typeof FRUITS)[number];

export interface Card {
  readonly fruit: Fruit;
  readonly count: number;
}

export const DECK: readonly Card[] = FRUITS.flatMap((fruit) =>
  [1, 2, 3, 4, 5, 6].flatMap((count) => copies(count <= 3 ? 3 : 2, { fruit, count })),
);

/** Cards never change owner in a race, so fewer would show the same few hits over and over. */
export const FEWEST_CARDS_IN_RACE = 12;

export function total(tops: readonly Card[], fruit: Fruit): number {
  return tops.reduce((sum, card) => (card.fruit === fruit ? sum + card.count : sum), 0);
}

export function hitFruits(tops: readonly Card[], number: number): Fruit[] {
  return FRUITS.filter((fruit) => total(tops, fruit) === number);
}

/** Exactly the number: six apples are no hit on a five. */
export function isHit(tops: readonly Card[], number: number): boolean {
  return FRUITS.some((fruit) => total(tops, fruit) === number);
}
