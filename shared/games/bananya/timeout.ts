import { at } from "../../lists.ts";
import { type Card, isMissing, isSpare, without } from "./cards.ts";
import { legalMoves } from "./moves.ts";
import type { BananyaMove, BananyaView } from "./types.ts";
import { ownHand } from "./view.ts";

/** Powers that cost their player nothing. Those that keep the table waiting for further steps come last. */
const SAFE_DISCARDS: readonly Card[] = [
  "bananya",
  "daddy",
  "bunch",
  "calico",
  "pirate",
  "tabby",
  "long-haired",
  "mackerel",
];
/** The harm of losing one type. It outweighs any place in that list. */
const ONE_TYPE = 100;

/** The least harmful move; of equals, the first listed, so the pile rather than the litter box. */
export function timeoutMove(view: BananyaView): BananyaMove {
  const moves = legalMoves(view);
  const harms = moves.map((move) => harmOf(move, view));
  return at(moves, harms.indexOf(Math.min(...harms)));
}

function harmOf(move: BananyaMove, view: BananyaView): number {
  if (!("card" in move)) return 0;
  const hand = ownHand(view);
  const lostType = isSpare(hand, move.card) ? 0 : ONE_TYPE;
  if (move.type === "discard") return lostType + harmOfPower(move.card, without(hand, [move.card]));
  if (view.board.step === "baby") return lostType;
  return isMissing(hand, move.card) ? -ONE_TYPE : 0;
}

/** A Baby costs a card, and a type too unless a spare is left. A Mouse may cost a type. */
function harmOfPower(card: Card, kept: readonly Card[]): number {
  switch (card) {
    case "bananyako":
      return kept.length * ONE_TYPE;
    case "baby":
      return kept.some((other) => isSpare(kept, other)) ? ONE_TYPE / 2 : ONE_TYPE * 1.5;
    case "mouse":
      return ONE_TYPE * 0.75;
    default:
      return SAFE_DISCARDS.indexOf(card);
  }
}
