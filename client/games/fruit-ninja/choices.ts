import { legalMoves, wouldWinByStopping } from "../../../shared/games/fruit-ninja/legal-moves.ts";
import type { FruitNinjaMove, MoveOf } from "../../../shared/games/fruit-ninja/moves.ts";
import type { FruitNinja, Step } from "../../../shared/games/fruit-ninja/types.ts";
import type { Frame } from "../../table/frame.ts";
import type { TableInput } from "../../table/game-table.ts";
import { text } from "./text/index.ts";

/** The viewer's legal moves, sorted for the controls. */
export interface Choices {
  readonly isAsked: boolean;
  /** 0 when no cut is legal. */
  readonly deepestCut: number;
  /** The depths that the slider and the Cut button offer, in order. A guide may accept fewer than are legal. */
  readonly depths: readonly number[];
  readonly mayTake: boolean;
  readonly mayStop: boolean;
  readonly winsByStopping: boolean;
  readonly steals: readonly MoveOf<"steal">[];
  readonly bombAnswers: readonly MoveOf<"bomb">["use"][];
}

export function choicesIn({ view, canAct, asksFor }: Frame<FruitNinja>): Choices {
  const moves = canAct ? legalMoves(view) : [];
  const mayStop = moves.some(({ type }) => type === "stop");
  return {
    isAsked: moves.length > 0,
    deepestCut: moves.findLast((move) => move.type === "cut")?.depth ?? 0,
    depths: moves.flatMap((move) => (move.type === "cut" && asksFor?.(move) !== false ? move.depth : [])),
    mayTake: moves.some(({ type }) => type === "take"),
    mayStop,
    winsByStopping: mayStop && wouldWinByStopping(view),
    steals: moves.filter((move) => move.type === "steal"),
    bombAnswers: moves.flatMap((move) => (move.type === "bomb" ? move.use : [])),
  };
}

const FIRST_THINGS: Record<Step, string> = {
  cut: text.hints.cutFirst,
  take: text.hints.takeFirst,
  bomb: text.hints.bombFirst,
};

/** Makes a move, or says what has to come first. Out of turn, the table's own input says why not. */
export function attempt(
  move: FruitNinjaMove,
  isLegal: boolean,
  frame: Frame<FruitNinja>,
  input: TableInput<FruitNinja>,
): void {
  if (isLegal || !choicesIn(frame).isAsked) input.move(move);
  else input.explain(FIRST_THINGS[frame.view.board.step]);
}
