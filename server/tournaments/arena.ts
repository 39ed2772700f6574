import { REASONS, type Reason } from "../../shared/reasons.ts";
import { illegal, type Refusal } from "../../shared/refusal.ts";
import type { JoinFailure, TableOptions } from "../../shared/table.ts";
import { MAX_ENTRANTS, OVERTIME_MS, type TournamentPhase } from "../../shared/tournament.ts";
import { now } from "../platform/clock.ts";
import { Tally } from "../platform/cluster/tally.ts";
import { joinError, type RequestError } from "../platform/errors.ts";
import type { Visitor } from "../table/people.ts";
import type { Order } from "./commands.ts";
import { type Entrant, statusOf } from "./entrant.ts";
import { pair } from "./pairing.ts";
import { Roster } from "./roster.ts";

/** What is settled when a tournament is made. */
export interface Setup {
  readonly code: string;
  readonly name: string;
  readonly game: string;
  readonly options: TableOptions;
  readonly seconds: number;
  /** Undefined once that guest has been deleted. */
  readonly organiserId: string | undefined;
  readonly startsAt: number | undefined;
}

export interface Progress {
  readonly phase: TournamentPhase;
  readonly elapsedMs: number;
  readonly isLocked: boolean;
  /** While it waits: when it starts, or else is given up. Later, when it started. */
  readonly dueAt: number;
}

/** Entering costs no socket, so one address could otherwise keep everyone else out of a public tournament. */
const MAX_PUBLIC_ENTRANTS_PER_ADDRESS = MAX_ENTRANTS / 2;

export function denial(failure: JoinFailure, reason: Reason): RequestError {
  return joinError(failure, REASONS[reason], { reason });
}

export function remainingMsOf({ seconds }: Setup, { phase, elapsedMs }: Progress): number {
  return phase === "over" ? 0 : Math.max(0, Math.round(seconds * 1000 - elapsedMs));
}

/** The rules of one tournament: who may enter, its clock, and who is seated next. It knows no sockets and no database. */
export class Arena {
  readonly roster: Roster;
  /** Since this node took it up, as addresses are not stored. */
  private readonly entriesByAddress = new Tally();

  constructor(
    readonly setup: Setup,
    public progress: Progress,
    entrants: readonly Entrant[],
  ) {
    this.roster = new Roster(entrants);
  }

  get remainingMs(): number {
    return remainingMsOf(this.setup, this.progress);
  }

  /** Whether matches that are still under way must be stopped. */
  get isPastOvertime(): boolean {
    return this.progress.elapsedMs >= this.lengthMs + OVERTIME_MS;
  }

  /** An organiser who has removed themselves may still look on, or nobody could run it. */
  keepsOut(playerId: string, isWatching: boolean): boolean {
    return this.roster.find(playerId)?.isRemoved === true && !(isWatching && playerId === this.setup.organiserId);
  }

  admit(visitor: Visitor): RequestError | undefined {
    const { roster, progress } = this;
    const known = roster.find(visitor.playerId);
    if (progress.phase === "over") return denial("finished", "tournament-over");
    if (this.keepsOut(visitor.playerId, visitor.watch)) return denial("not-welcome", "removed-from-tournament");
    if (visitor.watch) return undefined;
    if (known) {
      // Once others have played them, they know them by that name.
      if (known.matches === 0 && !known.table) roster.rename(known.playerId, visitor.name, visitor.face);
      return undefined;
    }
    if (progress.isLocked && visitor.playerId !== this.setup.organiserId) return denial("started", "roster-locked");
    if (this.isFullFor(visitor.address)) return denial("full", "tournament-full");
    roster.add(visitor);
    this.entriesByAddress.add(visitor.address, 1);
    return undefined;
  }

  carryOut({ type, fields }: Order): Refusal | undefined {
    if (this.progress.phase === "over") return illegal("tournament-over");
    switch (type) {
      case "start":
        return this.progress.phase === "waiting" ? void this.start() : illegal("tournament-started");
      case "finish":
        return void this.finish(fields?.now ?? false);
      case "lock":
        return void this.update({ isLocked: fields?.locked ?? true });
      case "remove":
      case "letBack": {
        const entrant = this.roster.find(fields.playerId);
        if (!entrant) return illegal("no-such-entrant");
        if (entrant.isRemoved !== (type === "remove")) this.roster.setRemoved(entrant, type === "remove");
        return undefined;
      }
    }
  }

  /** For a guest who is deleted or banned. Nobody else could start a tournament that waits for them. */
  expel(playerId: string): void {
    this.roster.forget(playerId);
    if (playerId === this.setup.organiserId && this.progress.phase === "waiting") this.finish(true);
  }

  advance(passedMs: number): void {
    const { phase, elapsedMs, dueAt } = this.progress;
    if (phase === "waiting" && Date.now() >= dueAt) {
      if (this.setup.startsAt === undefined) this.finish(true);
      else this.start();
    }
    if (phase !== "playing") return;
    this.update({ elapsedMs: Math.min(elapsedMs + passedMs, this.lengthMs + OVERTIME_MS) });
    if (this.remainingMs === 0 && !this.roster.all.some(({ table }) => table)) this.update({ phase: "over" });
  }

  /** The players of each table that should be opened now, most urgent first. */
  *nextTables(isConnected: (playerId: string) => boolean): Generator<Entrant[]> {
    if (this.progress.phase !== "playing" || this.remainingMs === 0) return;
    const here = this.roster.all.filter(({ playerId, isRemoved }) => !isRemoved && isConnected(playerId));
    const ready = here.filter((entrant) => statusOf(entrant) === "ready");
    if (ready.length < 2) return;
    const places = new Map(this.roster.ranking.standings.map(({ playerId, place }) => [playerId, place]));
    const waiting = ready.map((entrant) => ({ ...entrant, entrant, place: places.get(entrant.playerId) ?? 0 }));
    const areOthersComing = here.some(({ wish }) => wish === "between");
    for (const table of pair(waiting, { seats: this.setup.options.seats, time: now(), areOthersComing })) {
      yield table.map(({ entrant }) => entrant);
    }
  }

  private get lengthMs(): number {
    return this.setup.seconds * 1000;
  }

  private isFullFor(address: string): boolean {
    const isShared = address !== "" && !this.setup.options.private;
    const hasItsShare = isShared && this.entriesByAddress.total(address) >= MAX_PUBLIC_ENTRANTS_PER_ADDRESS;
    return hasItsShare || this.roster.all.length >= MAX_ENTRANTS;
  }

  private start(): void {
    this.update({ phase: "playing", dueAt: Date.now() });
  }

  private finish(stopsMatches: boolean): void {
    const { phase, elapsedMs } = this.progress;
    if (phase === "waiting") this.update({ phase: "over" });
    else this.update({ elapsedMs: Math.max(elapsedMs, this.lengthMs + (stopsMatches ? OVERTIME_MS : 0)) });
  }

  private update(change: Partial<Progress>): void {
    this.progress = { ...this.progress, ...change };
  }
}
