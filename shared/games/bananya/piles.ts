import { at } from "../../lists.ts";
import type { Random } from "../../random.ts";
import type { Seat } from "../../seats.ts";
import { type Card, without } from "./cards.ts";
import type { BananyaEvent, BananyaOutcome, BananyaState, Hands } from "./types.ts";

type DrawEvent = Extract<BananyaEvent, { type: "drew" | "drew-extra" }>;
type LitterEvent = Extract<BananyaEvent, { type: "discarded" | "discarded-extra" | "false-nya" }>;

/** The outcome so far, and one more thing that happened. */
export function record(
  { state, events }: BananyaOutcome,
  event: BananyaEvent,
  changes: Partial<BananyaState> = {},
): BananyaOutcome {
  return { state: { ...state, ...changes }, events: [...events, event] };
}

export function addToHand(hands: Hands, seat: Seat, card: Card): Hands {
  return hands.with(seat, [...at(hands, seat), card]);
}

export function removeFromHand(hands: Hands, seat: Seat, cards: readonly Card[]): Hands {
  return hands.with(seat, without(at(hands, seat), cards));
}

/**
 * Adds the card drawn to `event`; with nothing to draw, nothing happens. The pile is refilled as soon as it runs
 * out or, if the litter box had nothing to give then, before the next draw.
 */
export function drawFromPile(outcome: BananyaOutcome, event: DrawEvent, random: Random): BananyaOutcome {
  const ready = refillPile(outcome, random);
  const [card, ...pile] = ready.state.pile;
  if (card === undefined) return ready;
  const hands = addToHand(ready.state.hands, event.seat, card);
  return refillPile(record(ready, { ...event, card }, { pile, hands }), random);
}

/** Moves the cards that `event` names from its seat's hand. */
export function putInLitter(outcome: BananyaOutcome, event: LitterEvent): BananyaOutcome {
  const cards = event.type === "false-nya" ? event.cards : [event.card];
  const hands = removeFromHand(outcome.state.hands, event.seat, cards);
  return record(outcome, event, { hands, litter: [...outcome.state.litter, ...cards] });
}

/** The top card stays, so it takes two. */
export function canRefillPile(litter: readonly Card[]): boolean {
  return litter.length > 1;
}

function refillPile(outcome: BananyaOutcome, random: Random): BananyaOutcome {
  const { pile, litter } = outcome.state;
  if (pile.length > 0 || !canRefillPile(litter)) return outcome;
  const shuffled = random.shuffle(litter.slice(0, -1));
  return record(outcome, { type: "reshuffled", count: shuffled.length }, { pile: shuffled, litter: litter.slice(-1) });
}
