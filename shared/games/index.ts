import type { Game } from "../game.ts";
import { numba } from "./numba/index.ts";

export const GAMES: readonly Game[] = [numba];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}
