import { at, range } from "../../lists.ts";
import { rivalsOf } from "../../seats.ts";
import { isFruit } from "./cards.ts";
import { BOMB_BANANAS, type FruitNinjaMove, type MoveOf } from "./moves.ts";
import { hasBanana, wayToWin } from "./stash.ts";
import type { FruitNinjaView } from "./types.ts";

import { stashOnTurn } from "./view.ts";

export function legalMoves(view: FruitNinjaView): FruitNinjaMove[] {
  if (view.viewer !== view.turn) return [];
  const { step, held, hasTaken } = view.board;
  switch (step) {
    case "cut": {
      const cuts = range(held - 1).map((index): FruitNinjaMove => ({ type: "cut", depth: index + 1 }));
      return hasTaken ? [...cuts, { type: "stop" }] : [...cuts, ...legalSteals(view)];
    }
    case "take":
      return [
        { type: "take", from: "below" },
        { type: "take", from: "hand" },
      ];
    case "bomb": {
      const bananas = BOMB_BANANAS.filter((banana) => hasBanana(stashOnTurn(view), banana));
      return [...bananas, "none" as const].map((use) => ({ type: "bomb", use }));
    }
  }
}

/** What the seat on turn may steal now. */
export function legalSteals(view: FruitNinjaView): MoveOf<"steal">[] {
  const { step, hasTaken, stashes } = view.board;
  if (step !== "cut" || hasTaken || !hasBanana(stashOnTurn(view), "steal")) return [];
  return rivalsOf(view.turn, stashes.length).flatMap((seat) =>
    at(stashes, seat).cards.flatMap((card, index) => (isFruit(card) ? [{ type: "steal" as const, seat, index }] : [])),
  );
}

/** Whether the seat on turn would win by saving its bounty. */
export function wouldWinByStopping(view: FruitNinjaView): boolean {
  return wayToWin([...stashOnTurn(view), ...view.board.bounty]) !== undefined;
}
