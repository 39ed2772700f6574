import type { MatchResult } from "../../shared/ending.ts";
import { REASONS, type Reason } from "../../shared/reasons.ts";
import { NOBODY } from "../../shared/seats.ts";
import { CLOSE_CODES, type JoinFailure } from "../../shared/table.ts";
import type { Play } from "../match/play.ts";
import { type Due, now } from "../platform/clock.ts";
import type { Messenger } from "./audience.ts";
import type { TableMode } from "./mode.ts";
import type { Person, Visitor } from "./people.ts";
import { type PlaceHost, placeFor, roomForPeople } from "./places.ts";
import type { Takeovers } from "./takeovers.ts";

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

export interface Expulsion {
  readonly sessionId: string;
  readonly closeCode: number;
  readonly reason: string;
}

/** What the door needs from its table. */
export interface DoorHost extends PlaceHost {
  readonly code: string;
  readonly result: MatchResult | undefined;
  readonly isClosed: boolean;
  readonly play: Pick<Play, "rejoined"> | undefined;
  readonly mode: Pick<TableMode, "admitsNewcomers" | "listing" | "departed">;
  readonly takeovers: Pick<Takeovers, "seatsFor" | "welcome">;
  readonly removals: { has(playerId: string): boolean };
  readonly audience: Messenger;
}

const REMOVED: Denial = { failure: "not-welcome", reason: "removed-by-host", message: REASONS["removed-by-host"] };
const NO_WATCHERS: Denial = { failure: "not-welcome", reason: "no-watchers", message: REASONS["no-watchers"] };

export function finishedAt(code: string): Denial {
  return { failure: "finished", message: `Table ${code} has finished. Start a new one.` };
}

function fillingUp(code: string): Denial {
  return { failure: "full", message: `Table ${code} is filling up. Try again.` };
}

/** A guest who asks for a seat again and again is expected once. */
function keyOf({ watch, playerId, sessionId }: Visitor): string {
  return (!watch && playerId) || sessionId;
}

/** Everyone who comes to a table or goes from it. */
export class Door {
  /** Visitors who were promised a place and have yet to arrive. They count as seated, or a table would overbook. */
  private readonly expected = new Map<string, { readonly visitor: Visitor; readonly until: number }>();
  readonly watchers = new Set<string>();
  /** Sockets to close once the present change is complete, since closing one is the next change. */
  readonly expulsions: Expulsion[] = [];
  /** A new table is empty until its first player's reservation reaches it. */
  keptOpenUntil = now() + RESERVATION_MS;

  constructor(private readonly table: DoorHost) {}

  get isExpectingPlayers(): boolean {
    return [...this.expected.values()].some(({ visitor }) => !visitor.watch);
  }

  get freeSeats(): number {
    const { seats, options } = this.table;
    return Math.min(options.seats - seats.all.length, roomForPeople(this.table)) - this.promised;
  }

  /** How many people have been promised a place, and are not yet at the table. */
  get promised(): number {
    return this.newcomers.length;
  }

  /** Whether the session is that of a player who is coming back to their own seat. */
  isReturning(sessionId: string): boolean {
    const { people } = this.table;
    const promised = [...this.expected.values()].find(({ visitor }) => visitor.sessionId === sessionId)?.visitor;
    if (promised) return !promised.watch && people.ofPlayer(promised.playerId) !== undefined;
    return people.ofSession(sessionId) !== undefined;
  }

  reserve(visitor: Visitor): Denial | undefined {
    const denial = this.denialFor(visitor);
    if (!denial) this.expected.set(keyOf(visitor), { visitor, until: now() + RESERVATION_MS });
    return denial;
  }

  /** The table may have changed since the reservation. */
  enter(visitor: Visitor): Denial | undefined {
    const { options, people, seats, result, takeovers } = this.table;
    this.expected.delete(keyOf(visitor));
    this.keptOpenUntil = 0;
    if (this.table.removals.has(visitor.playerId)) return REMOVED;
    if (this.hasAnyOf(visitor.avoids)) return fillingUp(this.table.code);
    if (visitor.watch) {
      if (!options.watchers) return NO_WATCHERS;
      this.watchers.add(visitor.sessionId);
      return undefined;
    }
    const known = people.ofPlayer(visitor.playerId);
    if (!known && !placeFor(this.table, visitor, { ahead: 0, isPromised: true })) return this.noSeat();
    if (known) this.expel(known.sessionId, CLOSE_CODES.seatMoved, "Your seat was taken up on another page or device.");
    const person = known ?? people.add(visitor);
    if (!known) takeovers.welcome(person, visitor);
    if (!known && result) seats.seatNewcomer(person, options, result.winner);
    this.connect(person, visitor);
    return undefined;
  }

  /** Returns whether the session may reconnect. */
  drop(sessionId: string): boolean {
    const person = this.table.people.ofSession(sessionId);
    if (person) person.awaySince = now();
    return person !== undefined || this.watchers.has(sessionId);
  }

  /** Returns whether the session still has its place. */
  reconnect(sessionId: string): boolean {
    const person = this.table.people.ofSession(sessionId);
    if (person) this.connect(person, person);
    return person !== undefined || this.watchers.has(sessionId);
  }

  /** The session is over: the player said goodbye, or did not reconnect in time. */
  leave(sessionId: string, onPurpose: boolean): void {
    this.watchers.delete(sessionId);
    const person = this.table.people.ofSession(sessionId);
    if (!person) return;
    person.sessionId = "";
    person.awaySince ??= now();
    const canReturn = !onPurpose && person.playerId !== "";
    if (canReturn) return;
    person.wantsRematch = false;
    const seat = this.table.seats.of(person);
    if (seat !== NOBODY) this.table.audience.tellAll("left", { seat, reason: "left" });
    this.table.mode.departed(person);
  }

  /** Once their seat has gone to another, a person who is still here looks on. */
  keepAsWatcher({ sessionId }: Person): void {
    if (sessionId) this.watchers.add(sessionId);
  }

  removeWatchers(): void {
    for (const sessionId of this.watchers) this.expel(sessionId, CLOSE_CODES.removed, NO_WATCHERS.message);
    this.watchers.clear();
  }

  agenda(): Due[] {
    return [...this.expected].map(([key, { until }]) => ({ at: until, run: () => this.expected.delete(key) }));
  }

  private connect(person: Person, via: Person | Visitor): void {
    const { seats, play } = this.table;
    person.connect(via);
    const seat = seats.of(person);
    if (seat === NOBODY) return;
    seats.at(seat).missedTurns = 0;
    play?.rejoined(seat);
  }

  expel(sessionId: string, closeCode: number, reason: string): void {
    if (sessionId) this.expulsions.push({ sessionId, closeCode, reason });
  }

  private denialFor(visitor: Visitor): Denial | undefined {
    const { people, code, isClosed } = this.table;
    if (isClosed) return finishedAt(code);
    if (this.table.removals.has(visitor.playerId)) return REMOVED;
    if (visitor.watch) return this.denialOfWatching();
    // The same words as for a hoarded table, since nobody may learn of a block.
    if (this.hasAnyOf(visitor.avoids)) return fillingUp(code);
    const person = people.ofPlayer(visitor.playerId);
    if (!person) return this.denialOfNewcomer(visitor);
    if (!visitor.rejoining || !person.isConnected || person.page === visitor.page) return undefined;
    return { failure: "seat-moved", message: "Your seat is in use on another page or device." };
  }

  private denialOfNewcomer(visitor: Visitor): Denial | undefined {
    const { phase, code } = this.table;
    if (phase === "waiting" && this.expected.has(keyOf(visitor))) return undefined;
    const others = this.newcomers.filter((other) => keyOf(other) !== keyOf(visitor));
    if (!placeFor(this.table, visitor, { ahead: others.length, isPromised: false })) return this.noSeat();
    if (!this.wouldBeHoarded([...others, visitor])) return undefined;
    return fillingUp(code);
  }

  /** Counts those who are away or promised a place, since they may be here at any moment. */
  private hasAnyOf(playerIds: readonly string[] = []): boolean {
    if (playerIds.length === 0) return false;
    return [...this.table.people.all, ...this.newcomers].some(({ playerId }) => playerIds.includes(playerId));
  }

  /**
   * A promise costs nothing, and one that is never used keeps a seat from strangers. So where quick match brings
   * addresses together, each may have only one outstanding. A class that arrives together fills tables of its own.
   */
  private wouldBeHoarded(newcomers: readonly Visitor[]): boolean {
    const { mode, people } = this.table;
    if (mode.listing !== "quick-match") return false;
    const promised = newcomers.map(({ address }) => address);
    const addresses = new Set([...promised, ...people.all.map(({ address }) => address)]);
    return addresses.size > 1 && new Set(promised).size < promised.length;
  }

  private get newcomers(): Visitor[] {
    const visitors = [...this.expected.values()].map(({ visitor }) => visitor);
    return visitors.filter(({ watch, playerId }) => !watch && !this.table.people.ofPlayer(playerId));
  }

  private denialOfWatching(): Denial | undefined {
    const { options, code } = this.table;
    if (!options.watchers) return NO_WATCHERS;
    const coming = [...this.expected.values()].filter(({ visitor }) => visitor.watch).length;
    if (this.watchers.size + coming < MAX_WATCHERS) return undefined;
    const message = `Table ${code} already has ${MAX_WATCHERS} watchers, which is the limit.`;
    return { failure: "full", reason: "too-many-watchers", message };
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
