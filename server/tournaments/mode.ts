import { illegal, type Refusal } from "../../shared/refusal.ts";
import { MIN_SEATS, type Seat } from "../../shared/seats.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import { MAX_DRAWING_MS } from "../match/claims/link.ts";
import type { MatchLogHooks } from "../match/match-log.ts";
import type { Play } from "../match/play.ts";
import { type Due, NEVER, now } from "../platform/clock.ts";
import type { Db } from "../platform/db/schema.ts";
import { stalls } from "../platform/stalls.ts";
import type { ModeHost, TableMode } from "../table/mode.ts";
import type { Person } from "../table/people.ts";
import type { SeatOutcome } from "./entrant.ts";
import { settleSeats, storePoints } from "./seats.ts";

/** To sit down, and to come back after a restart. */
export const ARRIVAL_MS = 15_000;
/** The turn of someone who keeps missing theirs: long enough to take it up again, and no great wait for the others. */
export const HURRIED_TURN_MS = 3000;
/** Where the organiser has asked for no turn clock. Without any, one idle player would hold a table to the end. */
export const LONGEST_TURN_MS = 60_000;
/** When everyone has missed this many turns in a row, nobody is playing. */
const MISSES_BEFORE_STOP = 10;
export const RESULT_SHOWN_MS = 30_000;

/** One match of a tournament. No bot ever plays in it, and nobody at it is a host. */
export class TournamentMode implements TableMode {
  readonly admitsNewcomers = false;
  readonly botCount = 0;
  readonly listing = "hidden";
  readonly allowsStandIns = false;
  readonly isWithoutBots = true;
  readonly refusalOfRematch = illegal("tournament-table");
  readonly refusalOfHost = illegal("tournament-table");
  readonly logHooks: MatchLogHooks = {
    withDeal: (db, { seats }) =>
      settleSeats(
        db,
        this.table.code,
        "absent",
        seats.map(({ playerId }) => playerId),
      ),
    // Having the hook is what stores each claim, and the result reads the quickest.
    withClaims: async () => {},
    withResult: (db, matchId, result) =>
      storePoints(db, this.table.code, matchId, result, (seat) => this.outcomeOf(seat)),
  };
  /** Since when it has waited for its players. Undefined once they are all here, or their time is up. */
  private awaitedSince: number | undefined = now();
  private closesAt = NEVER;

  constructor(private readonly table: ModeHost) {}

  /** A class's old tablets should not cost points. Among strangers, a page that lies about its device would gain too much. */
  get maxDrawingMs(): number {
    return MAX_DRAWING_MS[this.table.options.private ? "casual" : "competitive"];
  }

  get isWaitingForPlayer(): boolean {
    return this.awaitedSince !== undefined;
  }

  get deadline(): number {
    const { awaitedSince: since } = this;
    return since === undefined || this.table.phase === "over" ? NEVER : since + ARRIVAL_MS + stalls.since(since);
  }

  review(): void {
    const { table } = this;
    if (table.people.all.every(({ isConnected, hasLeft }) => isConnected || hasLeft)) this.awaitedSince = undefined;
    if (table.phase === "over") this.closesAt = Math.min(this.closesAt, now() + RESULT_SHOWN_MS);
    else if (table.play) this.endIfDeserted(table.play);
    else if (!table.hasDealt && table.people.all.length < MIN_SEATS) table.close(CLOSE_CODES.calledOff);
    else if (table.phase === "waiting" && !this.isWaitingForPlayer) table.start();
  }

  agenda(): Due[] {
    return [
      { at: this.deadline, run: () => this.stopWaiting() },
      { at: this.closesAt, run: () => this.table.close(CLOSE_CODES.tableClosed) },
    ];
  }

  requestStart(): Refusal {
    return illegal("tournament-table");
  }

  turnMsOf(seat: Seat, usualMs: number): number {
    const { driver } = this.table.seats.at(seat);
    if (driver === "bot") return 0;
    if (driver === "stand-in") return Math.min(usualMs, HURRIED_TURN_MS);
    return usualMs === NEVER ? LONGEST_TURN_MS : usualMs;
  }

  departed(person: Person): void {
    if (this.table.hasDealt) person.hasLeft = true;
    else this.table.people.remove(person);
  }

  async withClosing(db: Db): Promise<void> {
    const { code, people, hasDealt } = this.table;
    // Before the deal, whoever is late or has left is gone from the table. The rest may still be on their way.
    const blameless = (hasDealt ? people.connected : people.all).map(({ playerId }) => playerId);
    await settleSeats(db, code, "absent", blameless);
    await settleSeats(db, code, "called-off");
  }

  private stopWaiting(): void {
    const { people, hasDealt } = this.table;
    this.awaitedSince = undefined;
    if (!hasDealt) for (const person of people.all.filter(({ isConnected }) => !isConnected)) people.remove(person);
  }

  private endIfDeserted(play: Play): void {
    const { all } = this.table.seats;
    const stillIn = all.filter(({ status }) => status === "player");
    const leaver = all.findIndex(({ status }) => status !== "player");
    if (all.length === MIN_SEATS && stillIn.length < MIN_SEATS) play.resign(leaver, "leaving");
    else if (stillIn.length < MIN_SEATS || stillIn.every(({ missedTurns }) => missedTurns >= MISSES_BEFORE_STOP))
      play.stopForTime();
  }

  private outcomeOf(seat: Seat): SeatOutcome {
    const { status, driver } = this.table.seats.at(seat);
    if (status === "left") return "left";
    return driver === "stand-in" ? "idle" : "played";
  }
}
