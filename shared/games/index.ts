import type { Game } from "../game.ts";
import { bananya } from "./bananya/index.ts";
import { fruitNinja } from "./fruit-ninja/index.ts";
import { numba } from "./numba/index.ts";

export const GAMES: readonly Game[] = [numba, bananya, fruitNinja];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
