import { REASONS, type Reason } from "../../shared/reasons.ts";
import { NOBODY } from "../../shared/seats.ts";
import { CLOSE_CODES, type JoinFailure } from "../../shared/table.ts";
import { type Due, now } from "../platform/clock.ts";
import { isConnected, type Occupant, type Visitor } from "./seats.ts";
import type { Table } from "./table.ts";

export const MAX_WATCHERS = 200;
/** From the lobby's answer to the socket's opening. */
export const RESERVATION_MS = 15_000;

export interface Denial {
  readonly failure: JoinFailure;
  /** Where the failure has more than one cause. */
  readonly reason?: Reason;
  readonly message: string;
  /** Whether the visitor could watch instead. */
  readonly watchable?: boolean;
}

export function finishedAt(code: string): Denial {
  return { failure: "finished", message: `Table ${code} has finished. Start a new one.` };
}

/** A guest who asks for a seat again and again is expected once. */
function keyOf({ watch, playerId, sessionId }: Visitor): string {
  return (!watch && playerId) || sessionId;
}

/** Everyone who comes to a table or goes from it. */
export class Door {
  /** Visitors who were promised a place and have yet to arrive. They count as seated, or a table would overbook. */
  private readonly expected = new Map<string, { readonly visitor: Visitor; readonly until: number }>();
  private readonly removed = new Set<string>();
  readonly watchers = new Set<string>();
  /** A new table is empty until its first player's reservation reaches it. */
  keptOpenUntil = now() + RESERVATION_MS;

  constructor(private readonly table: Table) {}

  get isExpectingPlayers(): boolean {
    return [...this.expected.values()].some(({ visitor }) => !visitor.watch);
  }

  get freeSeats(): number {
    const { seats, options } = this.table;
    const newcomers = [...this.expected.values()].filter(
      ({ visitor }) => !visitor.watch && seats.ofPlayer(visitor.playerId) === NOBODY,
    );
    return options.seats - seats.all.length - newcomers.length;
  }

  reserve(visitor: Visitor): Denial | undefined {
    const denial = this.denialFor(visitor);
    if (!denial) this.expected.set(keyOf(visitor), { visitor, until: now() + RESERVATION_MS });
    return denial;
  }

  /** The table may have changed since the reservation. */
  enter(visitor: Visitor): Denial | undefined {
    const { table } = this;
    this.expected.delete(keyOf(visitor));
    this.keptOpenUntil = 0;
    if (visitor.watch) {
      if (!table.options.watchers) return NO_WATCHERS;
      this.watchers.add(visitor.sessionId);
      return undefined;
    }
    let seat = table.seats.ofPlayer(visitor.playerId);
    if (seat === NOBODY) {
      const { seats } = table;
      // A quick table that filled up with bots while this player was on the way gives a seat back.
      const room = table.options.seats - (table.kind === "quick" ? seats.people.length : seats.all.length);
      if (table.dealer.hasDealt || room <= 0) return this.noSeat();
      seats.setBotCount(Math.min(seats.botCount, table.options.seats - seats.people.length - 1));
      seat = seats.add(visitor);
    }
    const previous = table.seats.at(seat).sessionId;
    table.seats.connect(seat, visitor.sessionId, visitor.page);
    if (previous)
      table.audience.expel(previous, CLOSE_CODES.seatMoved, "Your seat was taken up on another page or device.");
    table.play?.rejoined(seat);
    return undefined;
  }

  /** Returns whether the session may reconnect. */
  drop(sessionId: string): boolean {
    const occupant = this.occupantOf(sessionId);
    if (occupant) occupant.awaySince = now();
    return occupant !== undefined || this.watchers.has(sessionId);
  }

  /** Returns whether the session still has its place. */
  reconnect(sessionId: string): boolean {
    const { seats, play } = this.table;
    const seat = seats.ofSession(sessionId);
    if (seat === NOBODY) return this.watchers.has(sessionId);
    seats.connect(seat, sessionId, seats.at(seat).page);
    play?.rejoined(seat);
    return true;
  }

  /** The session is over: the player said goodbye, or did not reconnect in time. */
  leave(sessionId: string, onPurpose: boolean): void {
    this.watchers.delete(sessionId);
    const occupant = this.occupantOf(sessionId);
    if (!occupant) return;
    Object.assign(occupant, { sessionId: "", awaySince: occupant.awaySince ?? now() });
    const canReturn = !onPurpose && occupant.playerId !== "";
    if (!canReturn) this.table.conduct.departed(occupant);
  }

  /** Takes a person's seat away for good. */
  remove(occupant: Occupant, message: string): void {
    if (occupant.playerId) this.removed.add(occupant.playerId);
    const { seats, conduct, dealer } = this.table;
    conduct.departed(occupant);
    if (dealer.hasDealt) seats.giveToBot(seats.all.indexOf(occupant));
    this.table.audience.expel(occupant.sessionId, CLOSE_CODES.removed, message);
  }

  removeWatchers(): void {
    const watchers = [...this.watchers];
    this.watchers.clear();
    for (const sessionId of watchers) this.table.audience.expel(sessionId, CLOSE_CODES.removed, NO_WATCHERS.message);
  }

  agenda(): Due[] {
    return [...this.expected].map(([key, { until }]) => ({ at: until, run: () => this.expected.delete(key) }));
  }

  private occupantOf(sessionId: string): Occupant | undefined {
    return this.table.seats.all.find((occupant) => occupant.sessionId === sessionId);
  }

  private denialFor(visitor: Visitor): Denial | undefined {
    const { seats, options, phase, code, isClosed } = this.table;
    if (isClosed) return finishedAt(code);
    if (this.removed.has(visitor.playerId)) {
      return { failure: "not-welcome", reason: "removed-by-host", message: REASONS["removed-by-host"] };
    }
    if (visitor.watch) {
      const coming = [...this.expected.values()].filter((expected) => expected.visitor.watch).length;
      if (!options.watchers) return NO_WATCHERS;
      if (this.watchers.size + coming < MAX_WATCHERS) return undefined;
      return {
        failure: "full",
        reason: "too-many-watchers",
        message: `Table ${code} already has ${MAX_WATCHERS} watchers, which is the limit.`,
      };
    }
    const seat = seats.ofPlayer(visitor.playerId);
    if (seat === NOBODY) {
      const hasPlace = this.freeSeats > 0 || this.expected.has(keyOf(visitor));
      return phase === "waiting" && hasPlace ? undefined : this.noSeat();
    }
    const occupant = seats.at(seat);
    if (!visitor.rejoining || !isConnected(occupant) || occupant.page === visitor.page) return undefined;
    return { failure: "seat-moved", message: "Your seat is in use on another page or device." };
  }

  private noSeat(): Denial {
    const { code, phase, options } = this.table;
    const deny = (failure: JoinFailure, reason: string): Denial => ({
      failure,
      message: `${reason} ${options.watchers ? "Watch it, or start another." : "Start another."}`,
      watchable: options.watchers,
    });
    if (phase === "over") return deny("finished", `The match at table ${code} has finished.`);
    if (this.freeSeats <= 0) return deny("full", `Table ${code} is full.`);
    return deny("started", `The match at table ${code} has already started.`);
  }
}

const NO_WATCHERS: Denial = { failure: "not-welcome", reason: "no-watchers", message: REASONS["no-watchers"] };
