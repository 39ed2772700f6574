import { FACES } from "../../shared/faces.ts";
import { NOBODY, type Seat } from "../../shared/seats.ts";
import type { BenchSnapshot, SeatSnapshot, TableSnapshot } from "../../shared/table.ts";

/** Someone at the table who is not in the match that it shows. */
export interface Bystander extends BenchSnapshot {
  /** The seat that a newcomer has for the next match; otherwise NOBODY. */
  readonly nextSeat: Seat;
  /** They play on this device. */
  readonly isLocal: boolean;
}

export interface Seating {
  readonly seats: readonly SeatSnapshot[];
  /** The server's bench, in its order, and then the newcomers. */
  readonly bench: readonly Bystander[];
  /** NOBODY for a watcher, and on the bench. */
  readonly me: Seat;
  readonly isHost: boolean;
}

/** The server no longer says which bot had the seat, so only a page that saw it knows its name. */
function botBefore(newcomer: SeatSnapshot, seen: SeatSnapshot | undefined): SeatSnapshot {
  if (seen?.status === "bot") return { ...seen, newcomer: true };
  const face = FACES.find((other) => other !== newcomer.face) ?? newcomer.face;
  const bot = { name: "", playerId: "", sessionId: "", face, bot: true, status: "bot", botWon: false } as const;
  return { ...newcomer, ...bot, wins: 0, rematch: false, sitsOut: false };
}

/**
 * Who is where, as the page shows it. The server seats a newcomer at once, but the finished match's cards and places are
 * not theirs, so here they wait with the bench until the next deal.
 */
export function seatingOf({ seats, bench, places, host }: TableSnapshot, sessionId: string, before?: Seating): Seating {
  const played = seats
    .slice(0, places.length || seats.length)
    .map((seat, index) => (seat.newcomer ? botBefore(seat, before?.seats[index]) : seat));
  const bystanders = [
    ...bench.map((person) => ({ ...person, nextSeat: NOBODY })),
    ...seats.flatMap((person, seat) => (person.newcomer ? { ...person, nextSeat: seat, host: seat === host } : [])),
  ].map((person) => ({ ...person, isLocal: person.sessionId === sessionId }));
  const me = played.findIndex((seat) => seat.sessionId === sessionId);
  const isHost = me === NOBODY ? bystanders.some((person) => person.isLocal && person.host) : me === host;
  return { seats: played, bench: bystanders, me, isHost };
}
