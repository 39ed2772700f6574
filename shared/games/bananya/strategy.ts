import { at, sum } from "../../lists.ts";
import { rightOf, rivalsOf, type Seat } from "../../seats.ts";
import { CARDS, type Card, countTypes, isComplete, isMissing, TYPES, without } from "./cards.ts";
import type { Memory } from "./memory.ts";
import { legalMoves } from "./moves.ts";
import { type Odds, oddsFrom } from "./odds.ts";
import type { BananyaBoard, BananyaMove, BananyaView } from "./types.ts";
import { ownHand } from "./view.ts";

// Worth is counted in types: gaining a missing type is worth 1.

/** Seven cards cannot hold ten types, so any card more is progress. */
const CARD_WORTH = 0.3;
const TURN_WORTH = 0.8;
const LAST_TYPE_WORTH = 3;

interface Position {
  readonly seat: Seat;
  readonly rivals: readonly Seat[];
  readonly hand: readonly Card[];
  readonly board: BananyaBoard;
  readonly odds: Odds;
}

/** The legal move that gains most on the rivals, looking no further than this turn. */
export function bestMove(view: BananyaView, memory: Memory): BananyaMove {
  const { turn: seat, board } = view;
  const rivals = rivalsOf(seat, board.hands.length);
  const position = { seat, rivals, hand: ownHand(view), board, odds: oddsFrom(board, memory) };
  const moves = legalMoves(view);
  const worths = moves.map((move) => worthOfMove(position, move));
  return at(moves, worths.indexOf(Math.max(...worths)));
}

function worthOfMove(position: Position, move: BananyaMove): number {
  const { hand, board, odds } = position;
  if (move.type === "draw") {
    return move.from === "pile" ? worthOfUnseen(hand, odds.ofDrawing) : worthOfCard(hand, at(board.litter, -1));
  }
  if ("seat" in move) {
    return board.step === "tabby" ? worthOfPicking(position, move.seat) : worthOfSkipping(position, move.seat);
  }
  if (move.type === "discard") {
    const kept = without(hand, [move.card]);
    return worthOfPower({ ...position, hand: kept }, move.card) - worthOfType(kept, move.card);
  }
  if (board.step === "baby") return worthOfLosing(hand, move.card);
  return board.step === "calico" ? worthOfCard(hand, move.card) : worthOfNaming(position, move.card);
}

function worthOfPower(position: Position, card: Card): number {
  const { seat, rivals, hand, board, odds } = position;
  switch (card) {
    // A Bunch and a Mouse treat everyone alike.
    case "bananya":
    case "bunch":
    case "mouse":
      return 0;
    case "baby":
      return hand.length === 0 ? 0 : Math.max(...hand.map((held) => worthOfLosing(hand, held)));
    case "bananyako": {
      const rightRival = rightOf(seat, board.hands.length);
      const theirs = odds.typesHeld(rightRival) + CARD_WORTH * at(board.hands, rightRival).count;
      const mine = countTypes(hand) + CARD_WORTH * hand.length;
      return (theirs - mine) * (1 + 1 / rivals.length);
    }
    case "calico":
      return Math.max(0, ...board.litter.map((litterCard) => worthOfCard(hand, litterCard)));
    case "daddy":
      return worthOfUnseen(hand, odds.ofDrawing);
    case "long-haired":
      return TURN_WORTH / rivals.length;
    case "mackerel":
      return TURN_WORTH;
    case "pirate":
      return Math.max(...TYPES.map((type) => worthOfNaming(position, type)));
    case "tabby":
      return Math.max(...rivals.map((rival) => worthOfPicking(position, rival)));
  }
}

function worthOfType(hand: readonly Card[], card: Card): number {
  if (!isMissing(hand, card)) return 0;
  return isComplete([...hand, card]) ? LAST_TYPE_WORTH : 1;
}

/** Of adding this card to the hand. */
function worthOfCard(hand: readonly Card[], card: Card): number {
  return CARD_WORTH + worthOfType(hand, card);
}

function worthOfLosing(hand: readonly Card[], card: Card): number {
  return -worthOfCard(without(hand, [card]), card);
}

function worthOfUnseen(hand: readonly Card[], chanceOf: (card: Card) => number): number {
  return sum(CARDS.map((card) => chanceOf(card) * worthOfCard(hand, card)));
}

/** What a rival's loss is worth: more, the nearer they are to winning, and less, the more rivals share the gain. */
function threatOf({ rivals, odds }: Position, rival: Seat): number {
  return odds.typesHeld(rival) / TYPES.length / rivals.length;
}

function worthOfPicking(position: Position, rival: Seat): number {
  return worthOfUnseen(position.hand, (card) => position.odds.ofPicking(rival, card)) + threatOf(position, rival);
}

function worthOfSkipping(position: Position, rival: Seat): number {
  return at(position.board.hands, rival).skips ? 0 : threatOf(position, rival);
}

function worthOfNaming(position: Position, card: Card): number {
  const chances = position.rivals.map((rival) => position.odds.ofHolding(rival, card));
  const chanceOfAny = 1 - chances.reduce((ofNone, chance) => ofNone * (1 - chance), 1);
  const worthOfEachCopy = CARD_WORTH + 1 / position.rivals.length;
  return chanceOfAny * worthOfType(position.hand, card) + sum(chances) * worthOfEachCopy;
}
