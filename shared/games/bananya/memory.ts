import type { Seat } from "../../seats.ts";
import { type Card, without } from "./cards.ts";
import { passedLeft } from "./powers.ts";
import type { BananyaEvent, BananyaView, Hands, Pass } from "./types.ts";

/** For each seat, the cards that it is certain to hold. Empty before the first look at the table. */
export type Memory = Hands;

/** Adds what the view shows. */
export function refresh(memory: Memory, { board }: BananyaView): Memory {
  return board.hands.map((hand, seat) => hand.cards ?? memory[seat] ?? []);
}

/** Adds what an event, as this viewer saw it, gave away. */
export function remember(memory: Memory, event: BananyaEvent): Memory {
  switch (event.type) {
    case "drew":
    case "drew-extra":
    case "retrieved":
      return gain(memory, event.seat, event.card);
    case "discarded":
    case "discarded-extra":
      return lose(memory, event.seat, event.card);
    case "false-nya":
      return event.cards.reduce((soFar, card) => lose(soFar, event.seat, card), memory);
    case "hands-passed":
      return passedLeft(memory);
    case "plundered":
      return follow(
        memory,
        event.givers.map((from) => ({ from, to: event.seat, card: event.card })),
      );
    case "picked":
      return follow(memory, [event.pass]);
    case "cards-passed":
      return follow(memory, event.passes);
    default:
      return memory;
  }
}

/** The cards of one event all leave before any arrives. */
function follow(memory: Memory, passes: readonly Pass[]): Memory {
  const given = passes.reduce((soFar, { from, card }) => lose(soFar, from, card), memory);
  return passes.reduce((soFar, { to, card }) => gain(soFar, to, card), given);
}

function gain(memory: Memory, seat: Seat, card: Card | undefined): Memory {
  return memory.map((known, owner) => (owner === seat && card !== undefined ? [...known, card] : known));
}

/** An unseen card may have been any of them, so nothing about that hand is certain any more. */
function lose(memory: Memory, seat: Seat, card: Card | undefined): Memory {
  return memory.map((known, owner) => {
    if (owner !== seat) return known;
    return card === undefined ? [] : without(known, [card]);
  });
}
