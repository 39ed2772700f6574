import type { Game } from "../game.ts";
import { GameCatalog } from "../game-catalog.ts";
import { bananya } from "./bananya/index.ts";
import { fruitNinja } from "./fruit-ninja/index.ts";
import { numba } from "./numba/index.ts";

/** Every rules version of every game. */
export const CATALOG = new GameCatalog([numba, bananya, fruitNinja]);

/** Each game, under its newest rules. */
export const GAMES: readonly Game[] = CATALOG.newest;

export function findGame(id: string): Game | undefined {
  return CATALOG.find(id);
}
