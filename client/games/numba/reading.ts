import type { NumbaBoard } from "../../../shared/games/numba/types.ts";
import { topCards } from "../../../shared/games/numba/view.ts";
import { text } from "./text/index.ts";

export const READ_KEY = "T";

/** All that decides a claim, in one breath. The adding up is left to the player. */
export function readingOf(board: NumbaBoard): string {
  const cards = topCards(board).map(text.card);
  return `${text.number(board.number)}: ${cards.join(", ") || text.reading.empty}`;
}
