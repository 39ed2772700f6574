import type { Game } from "./game.ts";
import type { SeatStatus } from "./table.ts";

/** Then a match may be skipped to its result. A player for whom a bot only stands in is still in it. */
export function areOnlyBotsLeft(game: Game, board: object, seats: readonly { readonly status: SeatStatus }[]): boolean {
  return seats.every(({ status }, seat) => status !== "player" || game.isOut?.(board, seat));
}
