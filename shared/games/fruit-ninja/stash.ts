import { sum } from "../../lists.ts";
import { type Banana, type Face, FRUITS, type Fruit, isFruit } from "./cards.ts";

export const FRUIT_TO_WIN = 25;

export type WayToWin = "kinds" | "fruit";

/** In the order of FRUITS. */
export function kindsIn(stash: readonly Face[]): Fruit[] {
  return FRUITS.filter((fruit) => stash.some(({ kind }) => kind === fruit));
}

export function fruitTotal(stash: readonly Face[]): number {
  return sum(stash.map(({ count }) => count));
}

export function bananaTotal(stash: readonly Face[]): number {
  return stash.filter((face) => !isFruit(face)).length;
}

export function hasBanana(stash: readonly Face[], banana: Banana): boolean {
  return stash.some(({ kind }) => kind === banana);
}

/** How this stash wins, if it does. One that wins both ways is said to win by its kinds. */
export function wayToWin(stash: readonly Face[]): WayToWin | undefined {
  if (kindsIn(stash).length === FRUITS.length) return "kinds";
  return fruitTotal(stash) >= FRUIT_TO_WIN ? "fruit" : undefined;
}
