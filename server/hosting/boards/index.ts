import { bananyaBoard } from "./bananya.ts";
import type { BoardSync } from "./board.ts";
import { fruitNinjaBoard } from "./fruit-ninja.ts";
import { numbaBoard } from "./numba.ts";

/** By game id. */
export const BOARDS: Readonly<Record<string, BoardSync>> = {
  numba: numbaBoard,
  bananya: bananyaBoard,
  "fruit-ninja": fruitNinjaBoard,
};
