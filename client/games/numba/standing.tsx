import type { VNode } from "preact";
import type { NumbaBoard } from "../../../shared/games/numba/types.ts";
import { at } from "../../../shared/lists.ts";
import type { Seat } from "../../../shared/seats.ts";
import { text } from "./text/index.ts";

/** How a player stands, for the line under their name: their points in a race, and otherwise their cards. */
export function Standing({ board, seat }: { readonly board: NumbaBoard; readonly seat: Seat }): VNode {
  const { hand, out, points } = at(board.piles, seat);
  if (board.hitsToWin === 0) return <>{out ? text.out : text.hand(hand)}</>;
  return (
    <span class="numba-points" role="img" aria-label={text.race.score(points, board.hitsToWin)}>
      <b key={points}>{String(points).replace("-", "−")}</b>/{board.hitsToWin}
    </span>
  );
}
