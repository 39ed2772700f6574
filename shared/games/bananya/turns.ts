import { at } from "../../lists.ts";
import { leftOf, type Seat } from "../../seats.ts";
import { legalMoves } from "./moves.ts";
import { record } from "./piles.ts";
import type { BananyaOutcome, BananyaState, BananyaView, Step } from "./types.ts";
import { board } from "./view.ts";

export function viewOnTurn(state: BananyaState): BananyaView {
  return { viewer: state.turn, turn: state.turn, winner: state.winner, board: board(state, state.turn) };
}

/**
 * Opens a step, or skips it if it has no legal choice. The skipping always ends: with nothing to draw, all the
 * cards are in hands, so somebody can discard.
 */
export function ask({ state, events }: BananyaOutcome, step: Step): BananyaOutcome {
  const asked = { state: { ...state, step }, events };
  if (legalMoves(viewOnTurn(asked.state)).length > 0) return asked;
  const skipped = record(asked, { type: "step-skipped", seat: state.turn, step });
  return step === "draw" ? ask(skipped, "discard") : endTurn(skipped);
}

export function endTurn(outcome: BananyaOutcome): BananyaOutcome {
  return startTurn(outcome, leftOf(outcome.state.turn, outcome.state.hands.length));
}

export function startTurn({ state, events }: BananyaOutcome, seat: Seat): BananyaOutcome {
  const started: BananyaOutcome = { state: { ...state, turn: seat, locked: "" }, events };
  if (!at(state.skips, seat)) return ask(started, "draw");
  return endTurn(record(started, { type: "turn-lost", seat }, { skips: state.skips.with(seat, false) }));
}
