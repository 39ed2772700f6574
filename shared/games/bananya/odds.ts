import { at, sum } from "../../lists.ts";
import type { Seat } from "../../seats.ts";
import { type Card, DECK, TYPES, without } from "./cards.ts";
import type { Memory } from "./memory.ts";
import type { BananyaBoard } from "./types.ts";

/** Guesses about hidden cards, taking every card not seen or remembered to be equally likely anywhere. */
export interface Odds {
  /** The chance that the pile's top card is this one. */
  ofDrawing(card: Card): number;
  /** The chance that a card picked blindly from the seat's hand is this one. */
  ofPicking(seat: Seat, card: Card): number;
  /** The chance that the seat has at least one. */
  ofHolding(seat: Seat, card: Card): number;
  /** How many of the ten types the seat is expected to have. */
  typesHeld(seat: Seat): number;
}

export function oddsFrom(board: BananyaBoard, memory: Memory): Odds {
  const unseen = without(DECK, board.litter.concat(...memory));
  const shares = new Map<Card, number>();
  for (const card of unseen) shares.set(card, (shares.get(card) ?? 0) + 1 / unseen.length);

  const ofDrawing = (card: Card): number => shares.get(card) ?? 0;
  const unknownCount = (seat: Seat): number => at(board.hands, seat).count - at(memory, seat).length;
  const ofHolding = (seat: Seat, card: Card): number =>
    at(memory, seat).includes(card) ? 1 : 1 - (1 - ofDrawing(card)) ** unknownCount(seat);

  function ofPicking(seat: Seat, card: Card): number {
    const { count } = at(board.hands, seat);
    const knownCopies = at(memory, seat).filter((known) => known === card).length;
    return count === 0 ? 0 : (knownCopies + unknownCount(seat) * ofDrawing(card)) / count;
  }

  return { ofDrawing, ofPicking, ofHolding, typesHeld: (seat) => sum(TYPES.map((type) => ofHolding(seat, type))) };
}
