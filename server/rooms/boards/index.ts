import type { BoardSync } from "./board.ts";
import { numbaBoard } from "./numba.ts";

/** By game id. */
export const BOARDS: Readonly<Record<string, BoardSync>> = {
  numba: numbaBoard,
};
