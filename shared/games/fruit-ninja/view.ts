import { at, range } from "../../lists.ts";
import { rivalsOf } from "../../seats.ts";
import { type Face, facesOf, isFruit } from "./cards.ts";
import { BOMB_BANANAS, type Move, type MoveOf } from "./moves.ts";
import { hasBanana } from "./stash.ts";
import type { FruitNinjaBoard, FruitNinjaState, FruitNinjaView } from "./types.ts";

/** The same for everyone: a player knows no more of the cards in their hand than a watcher does. */
export function board(state: FruitNinjaState): FruitNinjaBoard {
  return {
    step: state.step,
    deck: state.deck.length,
    held: state.held,
    back: state.step === "take" ? at(state.deck, state.held).back : "",
    hasTaken: state.hasTaken,
    bounty: facesOf(state.bounty),
    stashes: state.stashes.map((stash) => ({ cards: facesOf(stash) })),
  };
}

export function legalMoves(view: FruitNinjaView): Move[] {
  if (view.viewer !== view.turn) return [];
  const { step, held, hasTaken } = view.board;
  switch (step) {
    case "cut": {
      const cuts = range(held - 1).map((index): Move => ({ type: "cut", depth: index + 1 }));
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

export function stashOnTurn({ turn, board }: FruitNinjaView): readonly Face[] {
  return at(board.stashes, turn).cards;
}

/** Risks as little as the step allows: the move for a player who is away. */
export function cautiousMove(view: FruitNinjaView): Move {
  const { step, held, hasTaken, back, bounty } = view.board;
  switch (step) {
    case "cut":
      return hasTaken ? { type: "stop" } : { type: "cut", depth: Math.floor(held / 2) };
    case "take":
      // Only a red back is likelier to hide a bomb than a back that nobody has seen.
      return { type: "take", from: back === "red" ? "hand" : "below" };
    case "bomb": {
      const stash = stashOnTurn(view);
      if (bounty.length > 0 && hasBanana(stash, "ignore")) return { type: "bomb", use: "ignore" };
      return { type: "bomb", use: hasBanana(stash, "again") ? "again" : "none" };
    }
  }
}
