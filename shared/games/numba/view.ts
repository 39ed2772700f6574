import type { Sight, Viewer } from "../../game.ts";
import { NOBODY } from "../../seats.ts";
import { type Card, DECK, hitFruits, isHit, total } from "./cards.ts";
import { isFinalTwo } from "./rules.ts";
import type { Numba, NumbaBoard, NumbaState, NumbaView, PileView } from "./types.ts";

/** The same for every player: nobody knows their own face-down cards either. */
export function board(state: NumbaState, viewer: Viewer): NumbaBoard {
  return {
    number: state.number,
    hitsToWin: state.race?.hitsToWin ?? 0,
    finalTwo: isFinalTwo(state),
    lastChance: state.lastChance,
    piles: state.piles.map(({ hand, table, out }, seat) => ({
      hand: hand.length,
      table: table.length,
      fruit: table.at(-1)?.fruit ?? "",
      count: table.at(-1)?.count ?? 0,
      out,
      points: state.race?.points[seat] ?? 0,
      ...(viewer === "replay" && hand[0] && { next: hand[0] }),
    })),
  };
}

export function topCards({ piles }: NumbaBoard): Card[] {
  return piles.filter((pile): pile is PileView & Card => pile.fruit !== "");
}

export function legalMoves({ viewer, turn, board }: NumbaView): Numba["move"][] {
  return viewer === turn && board.lastChance === NOBODY ? [{ type: "flip" }] : [];
}

export function mayClaim({ viewer, board }: NumbaView): boolean {
  return typeof viewer === "number" && board.piles[viewer]?.out === false;
}

export function sight({ board }: NumbaView): Sight {
  const tops = topCards(board);
  const claim = isHit(tops, board.number) ? "right" : "false";
  return {
    key: board.piles.map(({ fruit, count }) => `${count}${fruit}`).join(),
    claim: tops.length === 0 ? "free" : claim,
    suddenDeath: board.finalTwo,
  };
}

/** The chance that the next flip leaves a hit, for a player who knows the mix of the deck. */
export function hitChance({ turn, board }: NumbaView): number {
  const uncovered = topCards({ ...board, piles: board.piles.filter((_, seat) => seat !== turn) });
  const standing = hitFruits(uncovered, board.number);
  const leavesHit = ({ fruit, count }: Card): boolean =>
    total(uncovered, fruit) + count === board.number || standing.some((other) => other !== fruit);
  return DECK.filter(leavesHit).length / DECK.length;
}
