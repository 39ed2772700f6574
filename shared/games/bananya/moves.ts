import type { Refusal } from "../../refusal.ts";
import { rivalsOf, type Seat } from "../../seats.ts";
import { type Card, oneOfEach, TYPES, without } from "./cards.ts";
import { canRefillPile } from "./piles.ts";
import { illegal } from "./reasons.ts";
import { type BananyaMove, type BananyaState, type BananyaView, SOURCES, type Step } from "./types.ts";
import { ownHand } from "./view.ts";

/** What each step asks of its player. */
const PROMPTS: Record<Step, string> = {
  draw: "Draw a card from the pile or the litter box.",
  discard: "Discard a card from your hand.",
  baby: "Choose one more card from your hand to discard.",
  calico: "Choose a card from the litter box, but not the Calico you just played.",
  pirate: "Name one of the ten types. The Mouse is not a type.",
  "long-haired": "Choose another player to lose their next turn.",
  tabby: "Choose another player who has a card to pick.",
};

/** The one statement of what is legal: the rules check a move against it, and skip a step for which it is empty. */
export function legalMoves(view: BananyaView): BananyaMove[] {
  const { viewer, turn, board } = view;
  if (viewer !== turn) return [];
  const rivals = () => rivalsOf(turn, board.hands.length);
  switch (board.step) {
    case "draw": {
      const hasCard = { pile: board.pile > 0 || canRefillPile(board.litter), litter: board.litter.length > 0 };
      return SOURCES.filter((from) => hasCard[from]).map((from) => ({ type: "draw", from }));
    }
    case "discard":
      return oneOfEach(ownHand(view))
        .filter((card) => card !== board.locked)
        .map((card) => ({ type: "discard", card }));
    case "baby":
      return oneOfEach(ownHand(view)).map(chooseCard);
    case "calico":
      return oneOfEach(without(board.litter, ["calico"])).map(chooseCard);
    case "pirate":
      return TYPES.map(chooseCard);
    case "long-haired":
      return rivals().map(chooseSeat);
    case "tabby":
      return rivals()
        .filter((seat) => board.hands[seat]?.count !== 0)
        .map(chooseSeat);
  }
}

function chooseCard(card: Card): BananyaMove {
  return { type: "choose", card };
}

function chooseSeat(seat: Seat): BananyaMove {
  return { type: "choose", seat };
}

export function isLegal(view: BananyaView, move: BananyaMove): boolean {
  return legalMoves(view).some((legal) => legal.type === move.type && objectOf(legal) === objectOf(move));
}

function objectOf(move: BananyaMove): string | Seat {
  if (move.type === "draw") return move.from;
  return "card" in move ? move.card : move.seat;
}

/** What to tell the player of a move that is not legal. */
export function adviceOn({ board }: BananyaView, move: BananyaMove): Refusal {
  if (board.step === "draw" && move.type === "draw") return illegal(`${move.from}-empty`);
  if (move.type === "discard" && move.card === board.locked) return illegal("type-locked");
  return illegal("wrong-step", PROMPTS[board.step]);
}

/** A false NYA can cover the card that a player is reaching for. */
export function isOutdated(move: BananyaMove, seen: BananyaState, now: BananyaState): boolean {
  return move.type === "draw" && move.from === "litter" && seen.litter.at(-1) !== now.litter.at(-1);
}
