import type { Action } from "../../shared/actions.ts";
import type { Game, GameTypes } from "../../shared/game.ts";
import { at } from "../../shared/lists.ts";
import { isOver, type Match, startMatch } from "../../shared/match.ts";
import { dealOf } from "../../shared/record.ts";
import { leftOf, MIN_SEATS, type Seat } from "../../shared/seats.ts";
import { hashSecret } from "../../shared/seed.ts";
import type { PauseReason, Phase, ServerMessages, TableKind, TableOptions } from "../../shared/table.ts";
import { Alarm, type Due, NEVER, now } from "../alarm.ts";
import type { Link } from "../claims/link.ts";
import { newId } from "../ids.ts";
import type { Services } from "../services.ts";
import { appendAction, finishMatch, insertMatch, type StoredMatch } from "../store/matches.ts";
import type { Write } from "../store/store.ts";
import { closeTable, type StoredTable, saveTable, setTableAside, type TableSetup } from "../store/tables.ts";
import { Door } from "./door.ts";
import { TIMINGS } from "./pace.ts";
import { Play, type PlayHost } from "./play.ts";
import { driverOf, isConnected, Seats } from "./seats.ts";
import { TableWriter } from "./table-writer.ts";

const QUICK_WAIT_MS = 15_000;
const ABANDONED_MS = 10 * 60_000;
/** Stand-ins never shout, so left to themselves they could play for ever. */
const MAX_UNATTENDED_ACTIONS = 500;

/** The people at a table, as far as the table needs to reach them. */
export interface Audience {
  /** Shows the table as it now is, after any events that led there. */
  sync(events?: readonly GameTypes["event"][]): void;
  tellAll<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void;
  tell<Type extends keyof ServerMessages>(sessionId: string, type: Type, message: ServerMessages[Type]): void;
  linkOf(sessionId: string): Link | undefined;
  expel(sessionId: string, closeCode: number, reason: string): void;
  /** The table has closed. */
  dismiss(): void;
}

/** A table's life: waiting, dealing, pausing, rematches and closing. It knows no sockets. */
export class Table {
  readonly code: string;
  readonly game: Game;
  readonly kind: TableKind;
  readonly seats: Seats;
  readonly door = new Door(this);
  options: TableOptions;
  isPausedByHost: boolean;
  /** The match on the table; undefined before each deal. */
  play: Play | undefined;
  /** Of the match on the table, or else of the next one. */
  matchId = "";
  seedHash = "";
  /** From the first deal on, the number of seats is fixed. */
  hasDealt = false;

  private readonly writer: TableWriter;
  private readonly alarm = new Alarm(
    () => this.agenda(),
    (error) => this.fail(error),
  );
  private stage: "gathering" | "deal-due" | "dealing" | "dealt" = "gathering";
  private secret = "";
  private nextFirst: Seat | undefined;
  private versionBeforeDeal = 0;
  private countdownEndsAt = NEVER;
  private quickStartAt = now() + QUICK_WAIT_MS;
  private lastAttendedAt = now();
  private unattendedActions = 0;
  private savedSetup: string;
  private isStopped = false;

  constructor(
    stored: StoredTable,
    private readonly services: Services,
    readonly audience: Audience,
  ) {
    this.code = stored.code;
    this.game = stored.game;
    this.kind = stored.kind;
    this.options = stored.options;
    this.isPausedByHost = stored.isPausedByHost;
    this.seats = new Seats(stored.seats, stored.winners);
    this.writer = new TableWriter(this.code, services, () => this.update());
    this.savedSetup = JSON.stringify(this.setup);
    if (stored.latest) {
      this.putOnTable(stored.latest.stored, stored.latest.match);
    } else {
      this.seats.setBotCount(this.options.bots);
      this.prepareMatch();
    }
  }

  get version(): number {
    return this.play?.version ?? this.versionBeforeDeal;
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
    if (this.isPausedByHost) return "host";
    return this.unattendedActions >= MAX_UNATTENDED_ACTIONS ? "idle" : undefined;
  }

  /** When the countdown or turn clock that is running will end. */
  get deadline(): number {
    if (this.stage === "gathering") return this.kind === "quick" ? this.quickStartAt : NEVER;
    return this.play?.isRunning ? this.play.timesOutAt : this.countdownEndsAt;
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

  private reconcile(): void {
    const { seats } = this;
    const isAnyoneHere = seats.all.some(isConnected);
    if (seats.all.some((occupant) => driverOf(occupant) !== "stand-in")) this.unattendedActions = 0;
    if (this.stage === "gathering" && !isAnyoneHere) this.quickStartAt = now() + QUICK_WAIT_MS;
    if (this.stage === "gathering" && !this.options.private && seats.all.length === this.options.seats) this.start();
    if (this.stage === "deal-due" && seats.all.length < MIN_SEATS) this.stage = "gathering";
    const isRematchAgreed = isAnyoneHere && seats.all.filter(isConnected).every(({ wantsRematch }) => wantsRematch);
    if (this.phase === "over" && isRematchAgreed) this.beginRematch();

    if (this.phase === "paused") this.play?.pause();
    if (this.phase !== "starting") this.countdownEndsAt = NEVER;
    else if (this.countdownEndsAt === NEVER && this.stage !== "dealing") {
      this.countdownEndsAt = now() + TIMINGS[this.options.pace].countdownMs;
    }
    if (isAnyoneHere && this.pauseReason !== "idle") this.lastAttendedAt = NEVER;
    else this.lastAttendedAt = Math.min(this.lastAttendedAt, now());
  }

  private agenda(): Due[] {
    const isQuickWait = this.stage === "gathering" && this.kind === "quick" && this.seats.all.some(isConnected);
    const items = [
      ...this.door.agenda(),
      { at: isQuickWait ? this.quickStartAt : NEVER, run: () => this.startQuickly() },
      { at: this.countdownEndsAt, run: () => this.endCountdown() },
      { at: this.closesAt, run: () => this.close() },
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
    // A new table is empty until its first player's reservation reaches it.
    return Math.max(this.lastAttendedAt + (mayAnyoneReturn ? ABANDONED_MS : 0), this.door.keptOpenUntil);
  }

  private startQuickly(): void {
    if (this.seats.all.length === 1) this.seats.setBotCount(this.options.seats - 1);
    this.start();
  }

  private endCountdown(): void {
    this.countdownEndsAt = NEVER;
    if (this.play) this.play.run();
    else this.deal().catch((error: unknown) => this.fail(error));
  }

  private prepareMatch(): void {
    this.matchId = newId();
    this.secret = this.services.newSecret();
    this.seedHash = hashSecret(this.secret);
  }

  private beginRematch(): void {
    this.nextFirst = this.play && leftOf(this.play.match.first, this.seats.all.length);
    this.versionBeforeDeal = this.version;
    this.play?.dispose();
    this.play = undefined;
    this.isPausedByHost = false;
    this.seats.beginNextMatch();
    this.prepareMatch();
    this.start();
  }

  private async deal(): Promise<void> {
    this.stage = "dealing";
    this.hasDealt = true;
    const { all, names } = this.seats;
    const first = this.nextFirst ?? this.options.first;
    const stored: StoredMatch = {
      id: this.matchId,
      game: this.game.id,
      rulesVersion: this.game.rulesVersion,
      options: { ...this.options, first: first === undefined ? undefined : first % all.length },
      seedHash: this.seedHash,
      secret: this.secret,
      salts: all.map(({ salt }) => salt),
      seats: all.map(({ playerId, face, status }, seat) => ({
        playerId,
        face,
        name: at(names, seat),
        bot: status === "bot",
      })),
      actions: [],
      winner: -1,
      firstVersion: this.version + 1,
    };
    this.saveSetup();
    await this.writer.write((db) => insertMatch(db, this.code, stored));
    if (this.isStopped) return;
    const play = this.putOnTable(stored, startMatch(this.game, dealOf(stored)));
    if (!this.pauseReason) play.run();
    this.update();
  }

  /** Whether a salt can still go into the deal. */
  get acceptsSalts(): boolean {
    return this.stage === "gathering" || this.stage === "deal-due";
  }

  private putOnTable(stored: StoredMatch, match: Match): Play {
    this.stage = "dealt";
    this.hasDealt = true;
    this.matchId = stored.id;
    this.seedHash = stored.seedHash;
    this.play = new Play(match, stored.firstVersion, stored.options, this.playHost(stored.id));
    return this.play;
  }

  private playHost(matchId: string): PlayHost {
    const { seats, audience } = this;
    return {
      nameOf: (seat) => at(seats.names, seat),
      driverOf: (seat) => driverOf(seats.at(seat)),
      linkOf: (seat) => (seats.at(seat).status === "player" ? audience.linkOf(seats.at(seat).sessionId) : undefined),
      save: (action, after) =>
        this.writer.write(async (db) => {
          await appendAction(db, matchId, after.actionCount - 1, action);
          if (isOver(after)) await finishMatch(db, matchId, after.state.winner);
        }),
      show: (action, after, events) => this.show(action, after, events),
      shout: (seat) => audience.tellAll("shout", { seat }),
      verdict: (claims) => audience.tellAll("verdict", { claims }),
      refuse: (seat, refusal) => audience.tell(seats.at(seat).sessionId, "refused", refusal),
      fail: (error) => this.fail(error),
    };
  }

  private show(action: Action, after: Match, events: readonly GameTypes["event"][]): void {
    if (action.type === "timeout") this.seats.at(action.seat).missedMoves++;
    if (isOver(after)) this.seats.at(after.state.winner).wins++;
    const isUnattended = this.seats.all.every((occupant) => driverOf(occupant) === "stand-in");
    this.unattendedActions = isUnattended ? this.unattendedActions + 1 : 0;
    this.audience.sync(events);
    // The usual action changes nothing about the table itself.
    if (isOver(after) || this.unattendedActions >= MAX_UNATTENDED_ACTIONS) queueMicrotask(() => this.update());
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

  private close(): void {
    this.end((db) => closeTable(db, this.code));
  }

  /** A fault in one table must not reach the others. */
  fail(error: unknown): void {
    this.services.log.error({ table: this.code, err: error }, "A table failed, and has been set aside");
    this.end((db) => setTableAside(db, this.code, String(error)));
  }

  private end(lastWrite: Write): void {
    if (this.isStopped) return;
    void this.writer.write(lastWrite);
    void this.stop().then(() => this.audience.dismiss());
  }
}
