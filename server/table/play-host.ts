import type { Action } from "../../shared/actions.ts";
import type { EndCause, MatchResult } from "../../shared/ending.ts";
import { isConcession, turnoverOf } from "../../shared/ending.ts";
import type { Game, GameTypes, Summariser } from "../../shared/game.ts";
import { at } from "../../shared/lists.ts";
import { isOver, type Match, placesOf } from "../../shared/match.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { MIN_SEATS, type Seat } from "../../shared/seats.ts";
import type { TableOptions, VerdictClaim } from "../../shared/table.ts";
import type { Driver } from "../match/bot-seats.ts";
import type { JudgedClaim } from "../match/claims/arbiter.ts";
import type { Link } from "../match/claims/link.ts";
import type { PlayHost } from "../match/host.ts";
import type { MatchLog } from "../match/match-log.ts";
import type { Play } from "../match/play.ts";
import { NEVER } from "../platform/clock.ts";
import { Stopwatch } from "../platform/metrics.ts";
import type { Services } from "../platform/services.ts";
import type { Audience, Messenger } from "./audience.ts";
import { evenUp, type Handicap } from "./handicaps.ts";
import type { TableMode } from "./mode.ts";
import type { People } from "./people.ts";
import type { SeatState } from "./seat-state.ts";
import type { Seats } from "./seats.ts";
import type { Takeovers } from "./takeovers.ts";

type Events = readonly GameTypes["event"][];

/** What a match in play needs from its table. */
export interface PlayTable {
  readonly game: Game;
  readonly kind: string;
  readonly options: TableOptions;
  readonly version: number;
  readonly play: Pick<Play, "isSkipped"> | undefined;
  readonly people: Pick<People, "all" | "host">;
  readonly seats: Seats;
  readonly takeovers: Pick<Takeovers, "all" | "isAwaited">;
  readonly mode: Pick<TableMode, "allowsStandIns" | "isWithoutBots" | "turnMsOf">;
  readonly audience: Messenger & Pick<Audience, "syncPlay">;
  /** Of the match on the table, once it is over. */
  result: MatchResult | undefined;
  /** The same while it is being stored, and nobody has been shown it. */
  comingResult: MatchResult | undefined;
  driverOf(seat: Seat): Driver;
  change(run: () => void, events: Events): void;
  fail(error: unknown): void;
}

/** Connects one match to its table's seats, sockets and log. */
export class TablePlayHost implements PlayHost {
  /** As it is being stored: whoever leaves meanwhile no longer changes it. */
  private result: MatchResult | undefined;
  private readonly moveTime: Stopwatch;
  private readonly verdictWait: Stopwatch;

  constructor(
    private readonly matchId: string,
    private readonly table: PlayTable,
    private readonly log: MatchLog,
    private readonly services: Pick<Services, "metrics" | "actions" | "log">,
    private readonly summariser: Summariser | undefined,
  ) {
    const { metrics } = services;
    this.moveTime = new Stopwatch(metrics.move);
    this.verdictWait = new Stopwatch(metrics.verdictWait);
  }

  get leavers(): Seat[] {
    return this.table.seats.leavers.map(({ seat }) => seat);
  }

  get delaysMs(): number[] {
    const { game, seats } = this.table;
    return game.hasHandicaps ? seats.all.map(({ handicap }) => handicap.delayMs) : [];
  }

  /** Bots play for whoever keeps the table going. Strangers do not pay for what else their host's address is doing. */
  throttle(): number {
    const { actions } = this.services;
    if (!actions) return 0;
    const { host, all } = this.table.people;
    const stranger = all.find(({ address, isConnected }) => isConnected && address !== host?.address);
    return actions.take(`${host?.address} ${stranger?.address}`);
  }

  nameOf(seat: Seat): string {
    return at(this.table.seats.names, seat);
  }

  driverOf(seat: Seat): Driver {
    return this.isSkipping ? "bot" : this.table.driverOf(seat);
  }

  turnMsOf(seat: Seat): number {
    const { options, mode } = this.table;
    const usualMs = options.turnSeconds * 1000 || NEVER;
    return mode.turnMsOf?.(seat, usualMs) ?? usualMs;
  }

  linkOf(seat: Seat): Link | undefined {
    const { status, sessionId } = this.table.seats.at(seat);
    return status === "player" ? this.table.audience.linkOf(sessionId) : undefined;
  }

  save(action: Action, after: Match, claims: readonly JudgedClaim[], endedBy: EndCause): Promise<void> {
    if (action.type === "move" && !this.isSkipping) this.moveTime.start();
    if (this.evensUp(action)) this.prepareDelays(at(claims, 0).seat, after);
    const isStandIns = action.type === "move" && this.isPlayedByBot(action.seat);
    const entry = { matchId: this.matchId, sequence: after.actionCount - 1, action, claims, isStandIns };
    this.summariser?.note(action, after.state, isStandIns);
    if (!isOver(after)) return this.log.append(entry);
    const turnover = turnoverOf(this.table.seats.leavers, this.table.takeovers.all);
    this.result = { winner: after.state.winner, endedBy, ...turnover, places: placesOf(after, turnover) };
    this.table.comingResult = this.result;
    return this.log.finish(entry, this.result, this.summariser).then((lengthMs) => {
      const { game, kind } = this.table;
      const length = { seconds: Math.round(lengthMs / 1000), actions: after.actionCount };
      this.services.log.info({ game: game.id, kind, match: this.matchId, ...length, endedBy }, "A match has finished");
    });
  }

  saveLateClaims(sequence: number, claims: readonly JudgedClaim[]): void {
    void this.log.addLateClaims({ matchId: this.matchId, sequence, claims }, this.result, this.summariser);
  }

  show(action: Action, after: Match, events: Events): void {
    if (this.isUnseen) return;
    const { seats, mode, audience } = this.table;
    const { result } = this;
    const countsMisses = mode.allowsStandIns || mode.isWithoutBots;
    const isMissedTurn = action.type === "timeout" && after.state.turn !== action.seat && countsMisses;
    const noteOutcome = (): void => {
      if (isMissedTurn) seats.at(action.seat).missedTurns++;
      for (const { handicap } of seats.all) handicap.show();
      if (result) seats.score(result, this.table.version);
      this.table.result = result;
      if (result) this.table.comingResult = undefined;
    };
    seats.countAction();
    if (action.type === "timeout") audience.tellAll("timedOut", { seat: action.seat });
    // Nearly every action concerns the match alone.
    if (isMissedTurn || result || seats.isIdle || this.table.takeovers.isAwaited || this.evensUp(action))
      this.table.change(noteOutcome, events);
    else audience.syncPlay(events);
    if (action.type === "resign" && result && isConcession(result.endedBy)) {
      audience.tellAll("resigned", { seat: action.seat, reason: result.endedBy });
    }
    this.moveTime.stop();
  }

  shout(seat: Seat): void {
    if (this.isUnseen) return;
    this.verdictWait.start();
    this.table.audience.tellAll("shout", { seat });
  }

  verdict(claims: readonly VerdictClaim[]): void {
    for (const { seat } of claims) this.table.seats.at(seat).handicap.hitsSinceClaim = 0;
    if (!this.isUnseen) this.table.audience.tellAll("verdict", { claims });
    this.verdictWait.stop();
  }

  refuse(seat: Seat, refusal: Refusal): void {
    this.table.audience.tell(this.table.seats.at(seat).sessionId, "refused", refusal);
  }

  fail(error: unknown): void {
    this.table.fail(error);
  }

  /** Then bots drive every seat, and nothing is shown but the result. */
  private get isSkipping(): boolean {
    return this.table.play?.isSkipped ?? false;
  }

  private get isUnseen(): boolean {
    return this.isSkipping && !this.result;
  }

  private evensUp(action: Action): boolean {
    return this.table.options.evenUp === true && action.type === "verdict" && action.claims[0]?.outcome === "won";
  }

  /** A hit that was won against nobody, or among bots alone, says nothing about the people's speed. */
  private prepareDelays(winner: Seat, { game, state }: Match): void {
    const { seats } = this.table;
    const board = game.board(state, "watcher");
    const playing = seats.all.filter(
      ({ driver, isConnected }, seat) =>
        (driver === "bot" || (driver === "player" && isConnected)) && !game.isOut?.(board, seat),
    );
    if (playing.length < MIN_SEATS || playing.every(({ driver }) => driver === "bot")) return;
    const handicapOf = ({ handicap }: SeatState): Handicap => handicap;
    this.table.change(() => evenUp(seats.all.map(handicapOf), playing.map(handicapOf), seats.at(winner).handicap), []);
  }

  /** Of a seat that was dealt to a person. */
  private isPlayedByBot(seat: Seat): boolean {
    const driver = this.driverOf(seat);
    return driver === "stand-in" || (driver === "bot" && this.table.seats.leavers.some((gone) => gone.seat === seat));
  }
}
