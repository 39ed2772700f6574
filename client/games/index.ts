import type { GameEntry } from "../table/game-entry.ts";
import { bananyaEntry } from "./bananya/entry.ts";
import { fruitNinjaEntry } from "./fruit-ninja/entry.ts";
import { numbaEntry } from "./numba/entry.ts";

export const GAME_ENTRIES: readonly GameEntry[] = [numbaEntry, bananyaEntry, fruitNinjaEntry];

export function findEntry(id: string): GameEntry | undefined {
  return GAME_ENTRIES.find((entry) => entry.id === id);
}
