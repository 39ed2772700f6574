import { copies, sum } from "../../lists.ts";

export const FRUITS = ["apple", "banana", "orange", "strawberry"] as const;
export type Fruit = (typeof FRUITS)[number];

export interface Card {
  readonly fruit: Fruit;
  readonly count: number;
}

export const DECK: readonly Card[] = FRUITS.flatMap((fruit) =>
  [1, 2, 3, 4, 5, 6].flatMap((count) => copies(count <= 3 ? 3 : 2, { fruit, count })),
);

export function total(tops: readonly Card[], fruit: Fruit): number {
  return sum(tops.filter((card) => card.fruit === fruit).map((card) => card.count));
}

/** Exactly the number: six apples are no hit on a five. */
export function hitFruits(tops: readonly Card[], number: number): Fruit[] {
  return FRUITS.filter((fruit) => total(tops, fruit) === number);
}

export function isHit(tops: readonly Card[], number: number): boolean {
  return hitFruits(tops, number).length > 0;
}
