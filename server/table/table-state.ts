import type { MatchResult } from "../../shared/ending.ts";
import type { Game, GameTypes, Summariser } from "../../shared/game.ts";
import type { GameCatalog } from "../../shared/game-catalog.ts";
import { isOver, placesOf } from "../../shared/match.ts";
import type { Seat } from "../../shared/seats.ts";
import { MIN_SEATS, NOBODY } from "../../shared/seats.ts";
import { CLOSE_CODES, type PauseReason, type Phase, type TableOptions } from "../../shared/table.ts";
import type { Driver } from "../match/bot-seats.ts";
import { MOMENTUM_MS } from "../match/claims/arbiter.ts";
import { MAX_ALLOWANCE_MS } from "../match/claims/link.ts";
import type { PlayHost } from "../match/host.ts";
import { MatchLog } from "../match/match-log.ts";
import { TIMINGS } from "../match/pace.ts";
import type { Play } from "../match/play.ts";
import { type Due, NEVER, now } from "../platform/clock.ts";
import type { LeaseWriter } from "../platform/db/lease-writer.ts";
import type { Services } from "../platform/services.ts";
import type { Audience } from "./audience.ts";
import type { CommandTarget } from "./commands.ts";
import { Dealer, type DealerHost } from "./dealer.ts";
import { Door, type DoorHost } from "./door.ts";
import type { ModeHost, TableMode, TableModeFactory } from "./mode.ts";
import type { People } from "./people.ts";
import { type PlayTable, TablePlayHost } from "./play-host.ts";
import type { SavedTable, SetAt, StoredTable } from "./queries.ts";
import type { RematchHost } from "./rematch.ts";
import { Rematch } from "./rematch.ts";
import type { RemovalHost } from "./removals.ts";
import { Removals } from "./removals.ts";
import { Seats } from "./seats.ts";
import { restoreSeating } from "./stored-seats.ts";
import { type TakeoverHost, Takeovers } from "./takeovers.ts";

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
export class TableState
  implements DoorHost, DealerHost, ModeHost, PlayTable, CommandTarget, RemovalHost, RematchHost, TakeoverHost
{
  readonly code: string;
  readonly kind: string;
  readonly people: People;
  readonly seats: Seats;
  readonly door: Door = new Door(this);
  readonly removals: Removals;
  readonly takeovers: Takeovers;
  readonly mode: TableMode;
  readonly dealer: Dealer;
  game: Game;
  options: TableOptions;
  setAt: SetAt;
  isPausedByHost: boolean;
  isRetired: boolean;
  isHeld: boolean;
  result: MatchResult | undefined;
  comingResult: MatchResult | undefined;
  /** Set once it has closed. Its room lives on until that has been stored. */
  closeCode: number | undefined;

  private readonly log: MatchLog;
  private readonly rematch: Rematch = new Rematch(this);
  private countdownEndsAt = NEVER;
  private reconciledAt = 0;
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
    this.setAt = stored.details.setAt ?? {};
    this.seats = new Seats(restoreSeating(stored));
    this.people = this.seats.people;
    this.removals = new Removals(this, stored.removals);
    this.takeovers = new Takeovers(this, stored.latest?.stored.takeovers ?? []);
    this.isHeld = stored.details.isHeld ?? false;
    this.isRetired = stored.details.isRetired ?? false;
    this.mode = createMode(this);
    this.log = new MatchLog(runner.writer, this.mode.logHooks);
    this.dealer = new Dealer(this, this.log, runner.services.newSecret, stored.latest, stored.details.gatheredAt ?? 0);
    // A deal is stored a moment before what follows from it.
    if (stored.latest && stored.latest.stored.firstVersion === stored.details.lapsesAt) this.lapseWithDeal();
    if (!stored.latest || !isOver(stored.latest.match)) return;
    const { winner, endedBy, leavers, takeovers } = stored.latest.stored;
    const places = placesOf(stored.latest.match, stored.latest.stored);
    if (stored.details.isRematchDue) this.start();
    else this.result = { winner, endedBy, leavers, takeovers, places };
  }

  get audience(): Audience {
    return this.runner.audience;
  }

  get games(): GameCatalog {
    return this.runner.services.games;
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
    return Math.min(this.mode.deadline, this.countdownEndsAt, this.rematch.beginsAt, this.play?.timesOutAt ?? NEVER);
  }

  get setup(): SavedTable {
    const { game, options, setAt, isPausedByHost, isRetired, isHeld, seats, removals, dealer } = this;
    const { isRematchDue, gatheredAt } = dealer;
    const details = { isRetired, isHeld, isRematchDue, gatheredAt, setAt, lapsesAt: this.lapsesAt };
    const takeovers = { matchId: dealer.matchId, all: this.takeovers.all };
    return {
      game: game.id,
      takeovers,
      options,
      isPausedByHost,
      details,
      seats: seats.stored,
      removals: removals.all,
    };
  }

  /** Whether the host has set the option since the last match. */
  wasJustSet(option: keyof SetAt): boolean {
    return this.setAt[option] === this.version;
  }

  get anyoneMayStart(): boolean {
    return this.mode.admitsNewcomers && this.rematch.anyoneMayStartAt <= now();
  }

  driverOf(seat: Seat): Driver {
    return this.mode.isWithoutBots ? "player" : this.seats.at(seat).driver;
  }

  mayStandIn(seat: Seat): boolean {
    return this.takesStandIns && this.seats.at(seat).overdueAt <= now();
  }

  start(): void {
    this.dealer.announce();
    this.takeovers.clear();
  }

  postpone(): void {
    this.dealer.postpone();
  }

  startRematch(): void {
    this.rematch.agreeForAll();
    this.beginRematch();
  }

  /** Goes back to the waiting room. For another game the table needs another room, which its runner sees to. */
  gather(game: Game): void {
    this.game = game;
    this.result = undefined;
    this.isPausedByHost = false;
    this.dealer.gather();
    this.takeovers.clear();
    this.rematch.forgetAnswers();
    for (const person of this.people.all.filter(({ hasLeft }) => hasLeft)) this.people.remove(person);
  }

  /** Settles who is in the next match, and where they sit. */
  lineUp(): void {
    const { seats, options } = this;
    const people = this.people.all.filter(({ hasLeft }) => !hasLeft);
    // The one who was to play has gone.
    if (people.every(({ sitsOut }) => sitsOut)) for (const person of people) person.sitsOut = false;
    if (this.hasDealt) seats.refill(options, this.wasJustSet("bots"));
    else seats.arrange({ seats: options.seats, bots: this.mode.botCount });
    if (seats.botCount < options.bots) this.options = { ...options, bots: seats.botCount };
    if (seats.all.length < MIN_SEATS) this.postpone();
    if (!this.hasDealt || this.wasJustSet("first")) this.followFirst();
  }

  /** Says that a player has moved on. False, and nothing changes, while the match is not over. */
  retire(): boolean {
    this.isRetired ||= this.phase === "over";
    return this.phase === "over";
  }

  /** Ends the match as it stands. Before the deal there is nothing to end, and the table is called off. */
  stopForTime(): void {
    if (this.play) this.play.stopForTime();
    else this.close(CLOSE_CODES.calledOff);
  }

  /** For the site's host, and so also in the middle of a match. */
  renameGuest(playerId: string, name: string, isForced: boolean): void {
    this.people.rename(playerId, name, isForced);
    this.removals.rename(playerId, name);
    this.takeovers.rename(playerId, name);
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

  playHostFor(matchId: string, summariser: Summariser | undefined): PlayHost {
    return new TablePlayHost(matchId, this, this.log, this.runner.services, summariser);
  }

  /** Draws the consequences of a change. */
  reconcile(): void {
    this.reconciledAt = now();
    if (this.dealer.acceptsSalts) this.lineUp();
    this.takeovers.review();
    if (this.play && !this.result) this.seats.noteLeavers(this.play.match.actionCount);
    this.removals.review();
    this.mode.review();
    this.rematch.review();

    if (this.phase === "paused") this.play?.pause(this.pauseReason === "away" ? CLAIM_GRACE_MS : 0);
    if (this.phase !== "starting") this.countdownEndsAt = NEVER;
    else if (this.countdownEndsAt === NEVER && !this.dealer.isStoring) {
      this.countdownEndsAt = now() + TIMINGS[this.options.pace].countdownMs;
    }
    // Nobody can come back while the database is away, so that time does not count.
    const isAttended = (this.people.host !== undefined && !this.seats.isIdle) || this.runner.writer.isFailing;
    this.unattendedSince = isAttended ? NEVER : Math.min(this.unattendedSince, now());
  }

  /** Each item is to be run as a change. */
  agenda(): Due[] {
    if (this.isClosed) return [];
    return [
      ...this.door.agenda(),
      ...this.mode.agenda(),
      { at: this.rematch.beginsAt, run: () => this.beginRematch() },
      { at: this.nextOverdueAt, run: () => {} },
      { at: this.countdownEndsAt, run: () => this.endCountdown() },
      { at: this.closesAt, run: () => this.close(CLOSE_CODES.tableClosed) },
    ];
  }

  private get takesStandIns(): boolean {
    return this.mode.allowsStandIns && this.play !== undefined && !this.result;
  }

  /** When `mayStandIn` or `anyoneMayStart` will next change, which must be shown. */
  private get nextOverdueAt(): number {
    const times = this.takesStandIns ? this.seats.all.map(({ overdueAt }) => overdueAt) : [];
    return Math.min(...[...times, this.rematch.anyoneMayStartAt].filter((time) => time > this.reconciledAt));
  }

  private get closesAt(): number {
    if (this.door.isExpectingPlayers) return NEVER;
    const isUnfinished = this.phase !== "over";
    const mayAnyoneReturn =
      this.seats.bench.length > 0 ||
      this.seats.all.some(
        ({ status, occupant }) =>
          status === "player" || (status === "left" && occupant.playerId !== "" && isUnfinished),
      );
    return Math.max(this.unattendedSince + (mayAnyoneReturn ? ABANDONED_MS : 0), this.door.keptOpenUntil);
  }

  private followFirst(): void {
    const { seats } = this;
    if (!seats.first) return;
    const { first: _, ...others } = this.options;
    const first = seats.of(seats.first);
    this.options = first === NOBODY ? others : { ...others, first };
    if (first === NOBODY) seats.first = undefined;
  }

  private endCountdown(): void {
    const { play } = this;
    this.countdownEndsAt = NEVER;
    if (!play) {
      this.dealer.deal();
      this.lapseWithDeal();
      return;
    }
    play.run();
    this.mode.resumed?.(play);
  }

  /** Some things hold only until the next deal. */
  private lapseWithDeal(): void {
    this.removals.forgetSeats();
    for (const person of this.people.all) person.sitsOut = false;
  }

  /** Undefined where nothing would lapse, so that most deals need no second write. */
  private get lapsesAt(): number | undefined {
    const wouldLapse = this.people.all.some(({ sitsOut }) => sitsOut) || this.removals.all.length > 0;
    return wouldLapse && this.dealer.acceptsSalts ? this.version + 1 : undefined;
  }

  private beginRematch(): void {
    this.isPausedByHost = false;
    this.rematch.seatPlayers();
    this.result = undefined;
    this.start();
  }
}
