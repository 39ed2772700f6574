// What a press on the table means just now: a legal move, or the reason why it is none.
import type { Card } from "../../../shared/games/bananya/cards.ts";
import { legalMoves } from "../../../shared/games/bananya/moves.ts";
import type { Bananya, BananyaMove, Source } from "../../../shared/games/bananya/types.ts";
import { at } from "../../../shared/lists.ts";
import type { Frame } from "../../table/frame.ts";
import { text as tableText } from "../../text/index.ts";
import { text } from "./text/index.ts";

export function movesOf({ canAct, view }: Frame<Bananya>): BananyaMove[] {
  return canAct ? legalMoves(view) : [];
}

export function drawFrom(frame: Frame<Bananya>, source: Source): BananyaMove | undefined {
  return movesOf(frame).find((move) => move.type === "draw" && move.from === source);
}

/** The turn's discard, or the Baby's extra one. */
export function discardOf(frame: Frame<Bananya>, card: Card): BananyaMove | undefined {
  const isExtra = frame.view.board.step === "baby";
  return movesOf(frame).find((move) => (isExtra || move.type === "discard") && "card" in move && move.card === card);
}

/** What discarding the card would do. */
export function effectOf({ view }: Frame<Bananya>, card: Card): string {
  return view.board.step === "baby" ? text.preview.noPower : text.cards[card].power;
}

export function isLocked({ view: { board, turn, viewer } }: Frame<Bananya>, card: Card): boolean {
  return turn === viewer && board.locked === card;
}

function whyNotNow({ canAct, view: { turn, viewer }, people }: Frame<Bananya>): string | undefined {
  if (!canAct) return tableText.table.notPlaying;
  return turn === viewer ? undefined : tableText.table.notYourTurn(at(people, turn).name);
}

export function whyNotDraw(frame: Frame<Bananya>, source: Source): string {
  const hasDrawn = frame.view.board.step !== "draw";
  return whyNotNow(frame) ?? (hasDrawn ? text.whyNot.discardNow : text.whyNot.empty[source]);
}

/** With the card's power, which is how a small card is read between turns. */
export function whyNotDiscard(frame: Frame<Bananya>, card: Card): string {
  if (isLocked(frame, card)) return text.whyNot.locked;
  const reason = whyNotNow(frame) ?? text.whyNot[frame.view.board.step === "draw" ? "drawFirst" : "chooseFirst"];
  return `${reason} ${text.reading(card)}`;
}
