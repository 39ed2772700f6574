import type { Sight } from "../../../shared/game.ts";
import { type Refusal, refuse } from "../../../shared/refusal.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { VerdictClaim } from "../../../shared/table.ts";
import type { Stalls } from "../../platform/stalls.ts";
import { creditedMs, type Link, slackMs } from "./link.ts";
import { type Seen, type Showing, Showings } from "./showings.ts";

/** A hand already moving cannot stop: a press this soon after a new card was meant for the one before. */
export const MOMENTUM_MS = 300;
/** How long after a deciding verdict a claim is still told that it was late. */
const LATE_MS = 1000;
/** So that a double tap costs once. */
const LOCKOUT_MS = 1000;

export interface Claim {
  readonly seat: Seat;
  readonly version: number;
  readonly reactionMs?: number | undefined;
}

/** A connected seat that may claim, and whose claim could therefore still be on its way. */
export interface Rival {
  readonly seat: Seat;
  readonly allowanceMs: number;
}

export interface JudgedClaim extends VerdictClaim {
  /** The version that it was judged on. */
  readonly version: number;
  readonly suddenDeath: boolean;
  readonly timed: boolean;
  readonly evidence: Evidence;
}

/** What a claim tells about fair play. It has no part in the verdict. */
export interface Evidence {
  readonly wasRight: boolean;
  readonly wasForeseeable: boolean;
  readonly slackMs: number | undefined;
}

interface Entry {
  readonly seat: Seat;
  readonly seen: Seen;
  /** When the player is taken to have pressed, on the server's clock. */
  readonly moment: number;
  /** The seat's handicap. It counts for the order of claims, and for nothing else. */
  readonly delayMs: number;
  readonly slackMs: number | undefined;
  /** Whether a stall of the server lies within its time. */
  readonly wasHeldUp: boolean;
}

const NO_STALLS: Stalls = { since: () => 0, heldUpSending: () => 0, heldUpReading: () => 0 };

/** How a contest was run, so that a claim which comes after it is measured as the others were. */
interface Finish {
  /** The winner's moment, with their delay. */
  readonly at: number;
  readonly delaysMs: readonly number[];
}

/** The last claim that ended a contest. Whatever was showing up to `version` is spent. */
interface Decision {
  readonly version: number;
  /** Undefined if the match ended without a claim. */
  readonly finish: Finish | undefined;
  /** When its verdict was shown; infinite while that is being saved. */
  readonly at: number;
}

/** Decides who was first; docs/fairness.md explains how. It knows no game and no clock. */
export class Arbiter {
  private readonly showings: Showings;
  private version = 0;
  /** In order of their delayed moments. */
  private contest: Entry[] = [];
  private latecomers: Entry[] = [];
  private decision: Decision | undefined;
  private isClosed = false;
  private lastFinish: Finish | undefined;
  private readonly lockedUntil = new Map<Seat, number>();
  private readonly lastClaim = new Map<Seat, { readonly showing: Showing; readonly at: number }>();
  private readonly rejoinedAtVersion = new Map<Seat, number>();

  /** `lot` breaks exact ties: the lower one wins. `delaysMs` gives the handicaps as they now are, in seat order. */
  constructor(
    private readonly lot: (seat: Seat, version: number) => number,
    private readonly stalls: Stalls = NO_STALLS,
    private readonly delaysMs: () => readonly number[] = () => [],
  ) {
    this.showings = new Showings(stalls);
  }

  /** The table is uncovered: `timed` at the deal, and not after a pause. Sights are in seat order. */
  open(version: number, sights: readonly Sight[], now: number, timed: boolean): void {
    this.version = version;
    this.showings.restart(version, sights, now, timed);
  }

  /** Called as each version's patch is sent. */
  show(version: number, sights: readonly Sight[], now: number, isForeseeable = false): void {
    if (this.decision?.version === this.version) this.decision = { ...this.decision, at: now };
    this.version = version;
    this.showings.add(version, sights, now, isForeseeable);
  }

  /** The match is over, so every claim still waiting or to come is late. */
  close(now: number, byVerdict: boolean): void {
    this.isClosed = true;
    this.decision = { version: this.version, finish: byVerdict ? this.lastFinish : undefined, at: now };
    this.latecomers.push(...this.contest.splice(0));
  }

  /** The seat's claims on the present showing count as made no sooner than this. */
  holdBack(seat: Seat, until: number): void {
    const seen = this.showings.find(seat, this.version);
    if (seen) seen.showing.earliestMoment = until;
  }

  /** The seat went out while its claim was waiting. */
  withdraw(seat: Seat): void {
    this.latecomers.push(...this.contest.filter((entry) => entry.seat === seat));
    this.contest = this.contest.filter((entry) => entry.seat !== seat);
  }

  /** The seat has changed hands. Its bot's claim and lockout are not the newcomer's. */
  handOver(seat: Seat): void {
    this.contest = this.contest.filter((entry) => entry.seat !== seat);
    this.latecomers = this.latecomers.filter((entry) => entry.seat !== seat);
    this.lockedUntil.delete(seat);
    this.lastClaim.delete(seat);
  }

  /** What this seat's client buffered while it was away must not act on a later table. */
  rejoined(seat: Seat): void {
    this.rejoinedAtVersion.set(seat, this.version);
    const seen = this.showings.find(seat, this.version);
    if (seen) seen.showing.timed = false;
  }

  receive({ seat, version, reactionMs }: Claim, measured: Link, now: number): Refusal | undefined {
    const named = this.showings.find(seat, version);
    if (!named || version < (this.rejoinedAtVersion.get(seat) ?? 0)) return STALE;
    const { sentAt, replacedAt, earliestMoment, claim } = named.showing;
    const sendingMs = this.stalls.heldUpSending(sentAt);
    const readingMs = this.stalls.heldUpReading(sentAt + sendingMs);
    if (this.isRepeat(seat, named.showing, now - readingMs)) return TOO_FAST;

    const stalledMs = sendingMs + readingMs;
    const link = { ...measured, allowanceMs: measured.allowanceMs + stalledMs };
    const moment = Math.max(earliestMoment, sentAt + creditedMs(now - sentAt, reactionMs, link));
    const delayMs = this.delaysMs()[seat] ?? 0;
    const entry = { seat, moment, delayMs, slackMs: slackMs(now - sentAt, reactionMs, link), wasHeldUp: stalledMs > 0 };
    // As far back as the allowance reaches, or a hit that has been won could be won again.
    const decision = this.recentDecision(now - stalledMs);
    const mustHaveSeen = now - link.allowanceMs - MOMENTUM_MS;
    if (decision && (version <= decision.version || claim === "free")) {
      const seen = this.showings.find(seat, Math.min(version, decision.version)) ?? named;
      this.latecomers.push({ ...entry, seen, delayMs: decision.finish?.delaysMs[seat] ?? delayMs });
    } else if (this.isClosed || replacedAt < mustHaveSeen) {
      return STALE;
    } else {
      // Naming an old version of the showing must not be a way round sudden death.
      this.enter({ ...entry, seen: this.meantFor(seat, this.showings.caughtUp(seat, named, mustHaveSeen), moment) });
    }
    this.lastClaim.set(seat, { showing: named.showing, at: now });
    return undefined;
  }

  sentAt(seat: Seat, version: number): number | undefined {
    return this.showings.find(seat, version)?.showing.sentAt;
  }

  get isWaiting(): boolean {
    return this.contest.length > 0 || this.latecomers.length > 0;
  }

  /** When no claim that would rank before the first one waiting can arrive any more. */
  settlesAt(rivals: readonly Rival[]): number {
    const [first] = this.contest;
    if (this.latecomers.length > 0) return Number.NEGATIVE_INFINITY;
    if (!first) return Number.POSITIVE_INFINITY;
    const { sentAt } = first.seen.showing;
    const sendingMs = this.stalls.heldUpSending(sentAt);
    const delaysMs = this.delaysMs();
    const lastArrivals = rivals
      .filter(({ seat }) => !this.contest.some((entry) => entry.seat === seat))
      .map(({ seat, allowanceMs }) => {
        const lastMoment = delayedMoment(first) - (delaysMs[seat] ?? 0);
        const stalledMs = sendingMs + this.stalls.since(Math.max(lastMoment, sentAt + sendingMs));
        return { seat, at: lastMoment + allowanceMs + stalledMs };
      })
      .filter(({ seat, at }) => (this.lockedUntil.get(seat) ?? 0) < at);
    return Math.max(delayedMoment(first), ...lastArrivals.map(({ at }) => at));
  }

  /** The next verdict, once `settlesAt` has come: late claims alone, one false claim, or the winner and all behind. */
  settle(now: number): JudgedClaim[] {
    if (this.latecomers.length > 0) return this.latecomers.splice(0).map((entry) => this.late(entry, now));
    const first = this.contest.shift();
    if (!first) return [];
    this.lastFinish = { at: delayedMoment(first), delaysMs: this.delaysMs() };
    if (first.seen.showing.claim === "false") {
      this.lockedUntil.set(first.seat, now - first.delayMs + LOCKOUT_MS);
      return [judged(first, "false")];
    }
    this.decision = { version: this.version, finish: this.lastFinish, at: Number.POSITIVE_INFINITY };
    return [judged(first, "won"), ...this.contest.splice(0).map((entry) => this.late(entry, now))];
  }

  private isRepeat(seat: Seat, showing: Showing, now: number): boolean {
    const last = this.lastClaim.get(seat);
    return (
      now < (this.lockedUntil.get(seat) ?? 0) ||
      (last?.showing === showing && now < last.at + LOCKOUT_MS) ||
      this.contest.some((entry) => entry.seat === seat)
    );
  }

  private meantFor(seat: Seat, seen: Seen, moment: number): Seen {
    const { claim, firstVersion, sentAt } = seen.showing;
    if (claim === "free" || moment - sentAt > MOMENTUM_MS) return seen;
    const before = this.showings.find(seat, firstVersion - 1);
    return before?.showing.claim === "right" ? before : seen;
  }

  private enter(entry: Entry): void {
    if (entry.seen.showing.claim === "free") {
      this.latecomers.push(entry);
      return;
    }
    this.contest.push(entry);
    this.contest.sort(
      (a, b) => delayedMoment(a) - delayedMoment(b) || this.lot(a.seat, this.version) - this.lot(b.seat, this.version),
    );
  }

  private recentDecision(now: number): Decision | undefined {
    return this.decision && now <= this.decision.at + LATE_MS ? this.decision : undefined;
  }

  private late(entry: Entry, now: number): JudgedClaim {
    const finish = this.recentDecision(now)?.finish;
    const claim = judged(entry, "late");
    return finish ? { ...claim, behindMs: Math.max(0, Math.round(delayedMoment(entry) - finish.at)) } : claim;
  }
}

const STALE = refuse("stale", "claim-overtaken");
const TOO_FAST = refuse("too-fast", "just-claimed");

function delayedMoment({ moment, delayMs }: Entry): number {
  return moment + delayMs;
}

function judged(
  { seat, seen, moment, delayMs, slackMs, wasHeldUp }: Entry,
  outcome: JudgedClaim["outcome"],
): JudgedClaim {
  const { version, suddenDeath, showing } = seen;
  const evidence = { wasRight: showing.claim === "right", wasForeseeable: showing.isForeseeable, slackMs };
  const reactionMs = Math.max(0, Math.round(moment - showing.sentAt));
  const claim = { seat, outcome, reactionMs, version, suddenDeath, timed: showing.timed && !wasHeldUp, evidence };
  return delayMs > 0 ? { ...claim, delayMs } : claim;
}
