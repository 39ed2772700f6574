import type { Game, GameTypes } from "../../shared/game.ts";
import { isOver } from "../../shared/match.ts";
import { MIN_SEATS } from "../../shared/seats.ts";
import {
  CLOSE_CODES,
  type PauseReason,
  type Phase,
  type ServerMessages,
  type TableKind,
  type TableOptions,
} from "../../shared/table.ts";
import { MOMENTUM_MS } from "../match/claims/arbiter.ts";
import { type Link, MAX_ALLOWANCE_MS } from "../match/claims/link.ts";
import { TIMINGS } from "../match/pace.ts";
import type { Play } from "../match/play.ts";
import { Alarm, type Due, NEVER, now } from "../platform/clock.ts";
import type { Lease } from "../platform/db/lease.ts";
import { LeaseWriter } from "../platform/db/lease-writer.ts";
import type { Write } from "../platform/db/store.ts";
import type { Services } from "../platform/services.ts";
import { Duel } from "../ranked/duel.ts";
import { Dealer } from "./dealer.ts";
import { Door } from "./door.ts";
import { Casual, type TableMode } from "./mode.ts";
import { closeTable, type StoredTable, saveTable, setTableAside, type TableSetup } from "./queries.ts";
import { isConnected, Seats } from "./seats.ts";

const ABANDONED_MS = 10 * 60_000;
/** A rival's drop must not cancel a claim: this covers a hand that is already moving, and the slowest link. */
const CLAIM_GRACE_MS = MOMENTUM_MS + MAX_ALLOWANCE_MS;

/** The people at a table, as far as the table needs to reach them. */
export interface Audience {
  /** Shows the table as it now is, after any events that led there. */
  sync(events?: readonly GameTypes["event"][]): void;
  /** The same, for less work, when nothing but the cards and the turn has changed. */
  syncPlay(events: readonly GameTypes["event"][]): void;
  tellAll<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  tell<Type extends keyof ServerMessages>(sessionId: string, type: Type, message: ServerMessages[Type]): void;
  linkOf(sessionId: string): Link | undefined;
  expel(sessionId: string, closeCode: number, reason: string): void;
  /** The table has closed. */
  dismiss(closeCode: number): void;
}

/** A table's phases: waiting, counting down, playing, pausing, rematches and closing. It knows no sockets. */
export class Table {
  readonly code: string;
  readonly game: Game;
  readonly kind: TableKind;
  readonly seats: Seats;
  readonly door = new Door(this);
  readonly dealer: Dealer;
  readonly conduct: TableMode;
  options: TableOptions;
  isPausedByHost: boolean;
  /** Its room lives on until that has been stored. */
  isClosed = false;

  private readonly writer: LeaseWriter;
  private readonly alarm = new Alarm(
    () => this.agenda(),
    (error) => this.fail(error),
  );
  private stage: "gathering" | "deal-due" | "dealing" | "dealt" = "gathering";
  private countdownEndsAt = NEVER;
  private unattendedSince = now();
  private savedSetup: string;
  private isStopped = false;

  constructor(
    stored: StoredTable,
    lease: Lease,
    private readonly services: Services,
    readonly audience: Audience,
  ) {
    this.code = stored.code;
    this.game = stored.game;
    this.kind = stored.kind;
    this.options = stored.options;
    this.isPausedByHost = stored.isPausedByHost;
    this.seats = new Seats(stored.seats, stored.winners);
    this.writer = new LeaseWriter(lease, services.log, () => this.update());
    this.dealer = new Dealer(this, this.writer, services);
    this.conduct = this.kind === "ranked" ? new Duel(this, stored.latest?.match) : new Casual(this);
    this.savedSetup = JSON.stringify(this.setup);
    if (stored.latest) {
      this.stage = "dealt";
      this.dealer.putOnTable(stored.latest.stored, stored.latest.match);
    } else {
      this.seats.setBotCount(this.options.bots);
      this.dealer.prepare();
    }
  }

  get play(): Play | undefined {
    return this.dealer.play;
  }

  get version(): number {
    return this.dealer.version;
  }

  get phase(): Phase {
    if (this.stage === "gathering") return "waiting";
    if (this.play && isOver(this.play.match)) return "over";
    if (this.pauseReason) return "paused";
    return this.play?.isRunning ? "playing" : "starting";
  }

  get pauseReason(): PauseReason | undefined {
    if (this.writer.isFailing) return "storage";
    if (!this.seats.all.some(isConnected)) return "empty";
    if (this.conduct.isWaitingForPlayer) return "away";
    if (this.isPausedByHost) return "host";
    return this.dealer.isIdle ? "idle" : undefined;
  }

  /** When the countdown, wait or turn clock that is running will end. */
  get deadline(): number {
    return Math.min(this.conduct.deadline, this.countdownEndsAt, this.play?.timesOutAt ?? NEVER);
  }

  /** Whether a salt can still go into the deal. */
  get acceptsSalts(): boolean {
    return this.stage === "gathering" || this.stage === "deal-due";
  }

  start(): void {
    this.stage = "deal-due";
  }

  /** To be called after any change from outside: it draws the consequences, saves, and shows the result. */
  update(): void {
    if (this.isStopped) return;
    this.reconcile();
    this.alarm.check();
    this.play?.proceed();
    this.saveSetup();
    if (!this.isStopped) this.audience.sync();
  }

  /** Leaves the table stored as it is, to be restored. Resolves when nothing is being written any more. */
  stop(): Promise<void> {
    this.isStopped = true;
    this.alarm.stop();
    this.play?.dispose();
    return this.writer.stop();
  }

  /** Pauses the table for as long as the database is away, even if it has nothing to save. */
  checkStorage(): void {
    if (!this.isStopped && !this.writer.isFailing) void this.writer.write(async () => {});
  }

  close(closeCode: number): void {
    this.end((db) => closeTable(db, this.code), closeCode);
  }

  /** A fault in one table must not reach the others. */
  fail(error: unknown): void {
    this.services.log.error({ table: this.code, err: error }, "A table failed, and has been set aside");
    this.end((db) => setTableAside(db, this.code, String(error)), CLOSE_CODES.tableClosed);
  }

  private reconcile(): void {
    const present = this.seats.all.filter(isConnected);
    if (this.stage === "deal-due" && this.seats.all.length < MIN_SEATS) this.stage = "gathering";
    this.conduct.review();
    const isRematchAgreed = present.length > 0 && present.every(({ wantsRematch }) => wantsRematch);
    if (this.phase === "over" && isRematchAgreed && this.conduct.allowsRematch) this.beginRematch();

    if (this.phase === "paused") this.play?.pause(this.pauseReason === "away" ? CLAIM_GRACE_MS : 0);
    if (this.phase !== "starting") this.countdownEndsAt = NEVER;
    else if (this.countdownEndsAt === NEVER && this.stage !== "dealing") {
      this.countdownEndsAt = now() + TIMINGS[this.options.pace].countdownMs;
    }
    // Nobody can come back while the database is away, so that time does not count.
    const isAttended = (present.length > 0 && !this.dealer.isIdle) || this.writer.isFailing;
    this.unattendedSince = isAttended ? NEVER : Math.min(this.unattendedSince, now());
  }

  private agenda(): Due[] {
    const items = [
      ...this.door.agenda(),
      ...this.conduct.agenda(),
      { at: this.countdownEndsAt, run: () => this.endCountdown() },
      { at: this.closesAt, run: () => this.close(CLOSE_CODES.tableClosed) },
    ];
    const thenUpdate = (run: () => void) => (): void => {
      run();
      this.update();
    };
    return items.map(({ at, run }) => ({ at, run: thenUpdate(run) }));
  }

  private get closesAt(): number {
    if (this.door.isExpectingPlayers) return NEVER;
    const isUnfinished = this.phase !== "over";
    const mayAnyoneReturn = this.seats.all.some(
      ({ status, playerId }) => status === "player" || (status === "left" && playerId !== "" && isUnfinished),
    );
    return Math.max(this.unattendedSince + (mayAnyoneReturn ? ABANDONED_MS : 0), this.door.keptOpenUntil);
  }

  private endCountdown(): void {
    this.countdownEndsAt = NEVER;
    if (this.play) this.conduct.resume(this.play);
    else this.deal().catch((error: unknown) => this.fail(error));
  }

  private async deal(): Promise<void> {
    this.stage = "dealing";
    this.saveSetup();
    const putOnTable = await this.dealer.deal();
    if (this.isStopped) return;
    this.stage = "dealt";
    const play = putOnTable();
    if (!this.pauseReason) play.run();
    this.update();
  }

  private beginRematch(): void {
    this.isPausedByHost = false;
    this.seats.beginNextMatch();
    this.dealer.prepare();
    this.start();
  }

  private get setup(): TableSetup {
    const seats = this.seats.all.map(({ playerId, name, face, status }) => ({ playerId, name, face, status }));
    return { options: this.options, isPausedByHost: this.isPausedByHost, seats };
  }

  private saveSetup(): void {
    const { setup } = this;
    const text = JSON.stringify(setup);
    if (text === this.savedSetup || this.isStopped) return;
    this.savedSetup = text;
    void this.writer.write((db) => saveTable(db, this.code, setup));
  }

  private end(lastWrite: Write, closeCode: number): void {
    if (this.isStopped) return;
    this.isClosed = true;
    void this.writer.write(lastWrite);
    void this.stop().then(() => this.audience.dismiss(closeCode));
  }
}
