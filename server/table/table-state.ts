import type { Game, GameTypes } from "../../shared/game.ts";
import { isOver } from "../../shared/match.ts";
import { MIN_SEATS } from "../../shared/seats.ts";
import { CLOSE_CODES, type PauseReason, type Phase, type TableOptions } from "../../shared/table.ts";
import { MOMENTUM_MS } from "../match/claims/arbiter.ts";
import { MAX_ALLOWANCE_MS } from "../match/claims/link.ts";
import { MatchLog } from "../match/match-log.ts";
import { TIMINGS } from "../match/pace.ts";
import type { Play, PlayHost } from "../match/play.ts";
import { type Due, NEVER, now } from "../platform/clock.ts";
import type { LeaseWriter } from "../platform/db/lease-writer.ts";
import type { Services } from "../platform/services.ts";
import type { Audience } from "./audience.ts";
import type { CommandTarget } from "./commands.ts";
import { Dealer, type DealerHost } from "./dealer.ts";
import { Door, type DoorHost } from "./door.ts";
import type { ModeHost, TableMode, TableModeFactory } from "./mode.ts";
import { People } from "./people.ts";
import { type PlayTable, TablePlayHost } from "./play-host.ts";
import type { StoredTable, TableSetup } from "./queries.ts";
import { Seats } from "./seats.ts";

const ABANDONED_MS = 10 * 60_000;
/** A rival's drop must not cancel a claim: this covers a hand that is already moving, and the slowest link. */
const CLAIM_GRACE_MS = MOMENTUM_MS + MAX_ALLOWANCE_MS;

/** What the state needs from the Table that runs it. */
export interface Runner {
  readonly audience: Audience;
  readonly writer: LeaseWriter;
  readonly services: Services;
  change<Result>(run: () => Result, events?: readonly GameTypes["event"][]): Result;
  fail(error: unknown): void;
}

/**
 * A table's parts, and the phases that follow from them: waiting, counting down, playing, pausing, rematches and
 * closing. Each part sees it through an interface of its own.
 */
export class TableState implements DoorHost, DealerHost, ModeHost, PlayTable, CommandTarget {
  readonly code: string;
  readonly game: Game;
  readonly kind: string;
  readonly people = new People();
  readonly seats: Seats;
  readonly door: Door = new Door(this);
  readonly mode: TableMode;
  readonly dealer: Dealer;
  options: TableOptions;
  isPausedByHost: boolean;
  /** Set once it has closed. Its room lives on until that has been stored. */
  closeCode: number | undefined;

  private readonly log: MatchLog;
  private countdownEndsAt = NEVER;
  private unattendedSince = now();

  constructor(
    stored: StoredTable,
    createMode: TableModeFactory,
    private readonly runner: Runner,
  ) {
    this.code = stored.code;
    this.game = stored.game;
    this.kind = stored.kind;
    this.options = stored.options;
    this.isPausedByHost = stored.isPausedByHost;
    this.seats = new Seats(this.people, stored.seats, stored.winners);
    this.mode = createMode(this, stored);
    this.log = new MatchLog(runner.writer, this.mode.logHooks);
    this.dealer = new Dealer(this, this.log, runner.services.newSecret, stored.latest);
  }

  get audience(): Audience {
    return this.runner.audience;
  }

  get play(): Play | undefined {
    return this.dealer.play;
  }

  get version(): number {
    return this.dealer.version;
  }

  get hasDealt(): boolean {
    return this.dealer.hasDealt;
  }

  get isClosed(): boolean {
    return this.closeCode !== undefined;
  }

  get phase(): Phase {
    const { play } = this;
    if (this.dealer.isGathering) return "waiting";
    if (play && isOver(play.match)) return "over";
    if (this.pauseReason) return "paused";
    return play?.isRunning ? "playing" : "starting";
  }

  get pauseReason(): PauseReason | undefined {
    if (this.runner.writer.isFailing) return "storage";
    if (!this.people.host) return "empty";
    if (this.mode.isWaitingForPlayer) return "away";
    if (this.isPausedByHost) return "host";
    return this.seats.isIdle ? "idle" : undefined;
  }

  /** When the countdown, wait or turn clock that is running will end. */
  get deadline(): number {
    return Math.min(this.mode.deadline, this.countdownEndsAt, this.play?.timesOutAt ?? NEVER);
  }

  get setup(): TableSetup {
    return { options: this.options, isPausedByHost: this.isPausedByHost, seats: this.seats.stored };
  }

  start(): void {
    this.dealer.announce();
  }

  close(closeCode: number): void {
    this.closeCode ??= closeCode;
  }

  change<Result>(run: () => Result, events?: readonly GameTypes["event"][]): Result {
    return this.runner.change(run, events);
  }

  fail(error: unknown): void {
    this.runner.fail(error);
  }

  playHostFor(matchId: string): PlayHost {
    return new TablePlayHost(matchId, this, this.log, this.runner.services.metrics);
  }

  /** Draws the consequences of a change. */
  reconcile(): void {
    if (!this.hasDealt) this.seats.arrange(this.mode.botCount);
    if (this.seats.all.length < MIN_SEATS) this.dealer.postpone();
    this.mode.review();
    const present = this.people.connected;
    const isRematchAgreed = present.length > 0 && present.every(({ wantsRematch }) => wantsRematch);
    if (this.phase === "over" && isRematchAgreed && !this.mode.refusalOfRematch) this.beginRematch();

    if (this.phase === "paused") this.play?.pause(this.pauseReason === "away" ? CLAIM_GRACE_MS : 0);
    if (this.phase !== "starting") this.countdownEndsAt = NEVER;
    else if (this.countdownEndsAt === NEVER && !this.dealer.isStoring) {
      this.countdownEndsAt = now() + TIMINGS[this.options.pace].countdownMs;
    }
    // Nobody can come back while the database is away, so that time does not count.
    const isAttended = (present.length > 0 && !this.seats.isIdle) || this.runner.writer.isFailing;
    this.unattendedSince = isAttended ? NEVER : Math.min(this.unattendedSince, now());
  }

  /** Each item is to be run as a change. */
  agenda(): Due[] {
    if (this.isClosed) return [];
    return [
      ...this.door.agenda(),
      ...this.mode.agenda(),
      { at: this.countdownEndsAt, run: () => this.endCountdown() },
      { at: this.closesAt, run: () => this.close(CLOSE_CODES.tableClosed) },
    ];
  }

  private get closesAt(): number {
    if (this.door.isExpectingPlayers) return NEVER;
    const isUnfinished = this.phase !== "over";
    const mayAnyoneReturn = this.seats.all.some(
      ({ status, occupant }) => status === "player" || (status === "left" && occupant.playerId !== "" && isUnfinished),
    );
    return Math.max(this.unattendedSince + (mayAnyoneReturn ? ABANDONED_MS : 0), this.door.keptOpenUntil);
  }

  private endCountdown(): void {
    const { play } = this;
    this.countdownEndsAt = NEVER;
    if (!play) {
      this.dealer.deal();
      return;
    }
    play.run();
    this.mode.resumed?.(play);
  }

  private beginRematch(): void {
    this.isPausedByHost = false;
    for (const person of this.people.all) Object.assign(person, { salt: "", wantsRematch: false });
    this.seats.refill();
    this.start();
  }
}
