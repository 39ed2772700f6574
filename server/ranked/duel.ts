import { matchMaker } from "@colyseus/core";
import type { Concession } from "../../shared/ending.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { illegal } from "../../shared/refusal.ts";
import type { Seat } from "../../shared/seats.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import type { MatchLogHooks } from "../match/match-log.ts";
import type { Play } from "../match/play.ts";
import { type Due, NEVER, now } from "../platform/clock.ts";
import { stalls } from "../platform/stalls.ts";
import type { ModeHost, TableMode } from "../table/mode.ts";
import type { Person } from "../table/people.ts";
import { attributeClaims } from "./claims.ts";
import { rateDuel } from "./ratings.ts";

const ARRIVAL_MS = 15_000;
/** For each player, over a whole match. */
const AWAY_MS = 30_000;
/** Each drop costs the rival a countdown, so even the shortest counts for this much. */
const LEAST_ABSENCE_MS = 3000;
/** A player who saw a hit and then dropped would know what is coming. Their rival gets the first second on it. */
const HELD_BACK_MS = 1000;
/** After a restart, how long a player who is back waits for the other before the duel is called off, unrated. */
const RETURN_MS = 120_000;

/** Tells the queue, wherever it runs, of a duel that a player never came to. */
export const CALLED_OFF_TOPIC = "duel-called-off";

export interface CalledOff {
  readonly code: string;
  /** The ids of the players who were there. */
  readonly present: readonly string[];
}

const LOG_HOOKS: MatchLogHooks = {
  withClaims: attributeClaims,
  withResult: (db, matchId, { winner }) => rateDuel(db, matchId, winner),
};

/** A ranked table. No bot ever sits at it: it pauses for a drop, and too much absence loses. */
export class DuelMode implements TableMode {
  readonly admitsNewcomers = false;
  readonly botCount = 0;
  readonly listing = "public";
  readonly allowsStandIns = false;
  readonly logHooks = LOG_HOOKS;
  private readonly spentMs = new Map<Seat, number>();
  /** Seats that have been connected since this server took up the table. Any other absence is no fault of theirs. */
  private readonly arrived = new Set<Seat>();
  private wait: { readonly seat: Seat; readonly since: number } | undefined;
  private readonly openedAt = now();
  private readonly conceded = new Set<Seat>();
  /** Whose own drop caused the present pause. */
  private readonly dropped = new Set<Seat>();

  constructor(private readonly table: ModeHost) {}

  get isWaitingForPlayer(): boolean {
    return !this.table.seats.all.every(({ isConnected }) => isConnected);
  }

  /** A player who has queued again may hold only one ranked seat. */
  get refusalOfRematch(): Refusal | undefined {
    return this.table.isRetired || this.isWaitingForPlayer ? illegal("rival-gone") : undefined;
  }

  get deadline(): number {
    const { wait } = this;
    if (this.table.phase === "waiting") return this.openedAt + ARRIVAL_MS + stalls.since(this.openedAt);
    if (!wait) return NEVER;
    return (
      wait.since + (this.arrived.has(wait.seat) ? this.graceMsOf(wait.seat) : RETURN_MS) + stalls.since(wait.since)
    );
  }

  review(): void {
    const { table } = this;
    const here = table.seats.all.map(({ isConnected }) => isConnected);
    if (table.phase === "waiting" && !this.isWaitingForPlayer) table.start();
    // With both away, or the database, the fault is more likely the server's, so neither's time runs.
    const isOneAway =
      table.phase === "paused" && table.pauseReason !== "storage" && here.includes(true) && here.includes(false);
    const awaited = isOneAway && this.conceded.size === 0 ? here.indexOf(false) : undefined;
    if (this.wait && this.wait.seat !== awaited) {
      const { seat, since } = this.wait;
      if (this.arrived.has(seat)) {
        this.spentMs.set(
          seat,
          (this.spentMs.get(seat) ?? 0) + Math.max(now() - since - stalls.since(since), LEAST_ABSENCE_MS),
        );
        this.dropped.add(seat);
      }
      this.wait = undefined;
    }
    if (awaited !== undefined) this.wait ??= { seat: awaited, since: now() };
    for (const [seat, isHere] of here.entries()) if (isHere) this.arrived.add(seat);
    if (table.phase === "over") {
      this.spentMs.clear();
      this.conceded.clear();
      this.dropped.clear();
    }
  }

  agenda(): Due[] {
    const seat = this.wait?.seat;
    const run = (): void =>
      seat !== undefined && this.arrived.has(seat) ? this.concede(seat, "absence") : this.callOff();
    return [{ at: this.deadline, run }];
  }

  requestStart(): Refusal {
    return illegal("duel-starts-itself");
  }

  graceMsOf(seat: Seat): number {
    return Math.max(0, AWAY_MS - (this.spentMs.get(seat) ?? 0));
  }

  resumed(play: Play): void {
    for (const seat of this.dropped) play.holdBack(seat, HELD_BACK_MS);
    this.dropped.clear();
  }

  departed(person: Person): void {
    if (this.table.phase !== "over") this.concede(this.table.seats.of(person), "leaving");
  }

  closed(closeCode: number): void {
    if (closeCode !== CLOSE_CODES.calledOff) return;
    const { code, people } = this.table;
    const present = people.connected.map(({ playerId }) => playerId);
    void matchMaker.presence.publish(CALLED_OFF_TOPIC, { code, present } satisfies CalledOff);
  }

  private concede(seat: Seat, cause: Concession): void {
    const { play } = this.table;
    if (!play) {
      this.callOff();
      return;
    }
    this.conceded.add(seat);
    play.resign(seat, cause);
  }

  private callOff(): void {
    this.table.close(CLOSE_CODES.calledOff);
  }
}
