import type { Action } from "../../shared/actions.ts";
import type { GameTypes } from "../../shared/game.ts";
import { at } from "../../shared/lists.ts";
import { isOver, type Match, startMatch } from "../../shared/match.ts";
import { dealOf } from "../../shared/record.ts";
import { leftOf, NOBODY, type Seat } from "../../shared/seats.ts";
import { hashSecret } from "../../shared/seed.ts";
import { type Contest, hasClaimsToKeep, insertClaims } from "../match/claims/queries.ts";
import { Play, type PlayHost } from "../match/play.ts";
import { appendAction, finishMatch, insertMatch, type StoredMatch } from "../match/queries.ts";
import type { LeaseWriter } from "../platform/db/lease-writer.ts";
import { newId } from "../platform/ids.ts";
import { Stopwatch } from "../platform/metrics.ts";
import type { Services } from "../platform/services.ts";
import { rateDuel } from "../ranked/ratings.ts";
import { driverOf } from "./seats.ts";
import type { Table } from "./table.ts";

/** Stand-ins never shout, so left to themselves they could play for ever. */
const MAX_UNATTENDED_ACTIONS = 500;

/** One match after another at a table: it commits to each secret, deals, and connects the match to seats and storage. */
export class Dealer {
  /** The match on the table; undefined before each deal. */
  play: Play | undefined;
  /** Of the match on the table, or else of the next one. */
  matchId = "";
  seedHash = "";
  /** From the first deal on, the number of seats is fixed. */
  hasDealt = false;
  private secret = "";
  private nextFirst: Seat | undefined;
  private versionBeforeDeal = 0;
  private unattendedActions = 0;

  constructor(
    private readonly table: Table,
    private readonly writer: LeaseWriter,
    private readonly services: Services,
  ) {}

  get version(): number {
    return this.play?.version ?? this.versionBeforeDeal;
  }

  get isIdle(): boolean {
    return this.unattendedActions >= MAX_UNATTENDED_ACTIONS && this.isUnattended;
  }

  /** Clears the table, and commits to the next match's secret. */
  prepare(): void {
    this.nextFirst = this.play && leftOf(this.play.match.first, this.play.match.seats);
    this.versionBeforeDeal = this.version;
    this.play?.dispose();
    this.play = undefined;
    this.matchId = newId();
    this.secret = this.services.newSecret();
    this.seedHash = hashSecret(this.secret);
  }

  /** Resolves once the deal is committed, with the function that puts it on the table. */
  async deal(): Promise<() => Play> {
    const { game, code, options, seats } = this.table;
    const { all, names } = seats;
    const first = this.nextFirst ?? options.first;
    const stored: StoredMatch = {
      id: this.matchId,
      game: game.id,
      rulesVersion: game.rulesVersion,
      options: { ...options, first: first === undefined ? undefined : first % all.length },
      secret: this.secret,
      salts: all.map(({ salt }) => salt),
      seats: all.map(({ playerId, face, status }, seat) => ({
        playerId,
        face,
        name: at(names, seat),
        bot: status === "bot",
      })),
      actions: [],
      winner: NOBODY,
      firstVersion: this.version + 1,
    };
    this.hasDealt = true;
    await this.writer.write((db) => insertMatch(db, code, stored));
    return () => this.putOnTable(stored, startMatch(game, dealOf(stored)));
  }

  putOnTable(stored: StoredMatch, match: Match): Play {
    this.hasDealt = true;
    this.matchId = stored.id;
    this.seedHash = hashSecret(stored.secret);
    this.play = new Play(match, stored.firstVersion, stored.options, this.hostFor(stored.id));
    return this.play;
  }

  private get isUnattended(): boolean {
    return this.table.seats.all.every((occupant) => driverOf(occupant) === "stand-in");
  }

  private hostFor(matchId: string): PlayHost {
    const { table, writer } = this;
    const { seats, audience } = table;
    const isRanked = table.kind === "ranked";
    const { metrics } = this.services;
    const [moveTime, verdictWait] = [new Stopwatch(metrics.move), new Stopwatch(metrics.verdictWait)];
    const contestAt = (sequence: number, isFurther: boolean): Contest => ({ matchId, sequence, isRanked, isFurther });
    return {
      nameOf: (seat) => at(seats.names, seat),
      driverOf: (seat) => driverOf(seats.at(seat)),
      linkOf: (seat) => (seats.at(seat).status === "player" ? audience.linkOf(seats.at(seat).sessionId) : undefined),
      save: (action, after, claims) => {
        if (action.type === "move") moveTime.start();
        const entry = { matchId, sequence: after.actionCount - 1, action };
        const contest = contestAt(entry.sequence, false);
        if (!isOver(after) && !hasClaimsToKeep(contest, claims)) return writer.append(entry);
        return writer.write(async (db) => {
          await appendAction(db, entry);
          await insertClaims(db, contest, claims);
          if (!isOver(after)) return;
          await finishMatch(db, matchId, after.state.winner);
          if (isRanked) await rateDuel(db, matchId, after.state.winner);
        });
      },
      saveLateClaims: (sequence, claims) =>
        void writer.write((db) => insertClaims(db, contestAt(sequence, true), claims)),
      show: (action, after, events) => {
        this.show(action, after, events);
        moveTime.stop();
      },
      shout: (seat) => {
        verdictWait.start();
        audience.tellAll("shout", { seat });
      },
      verdict: (claims) => {
        audience.tellAll("verdict", { claims });
        verdictWait.stop();
      },
      refuse: (seat, refusal) => audience.tell(seats.at(seat).sessionId, "refused", refusal),
      fail: (error) => table.fail(error),
    };
  }

  private show(action: Action, after: Match, events: readonly GameTypes["event"][]): void {
    const { table } = this;
    const isMissedTurn = action.type === "timeout" && after.state.turn !== action.seat;
    if (isMissedTurn && table.conduct.allowsStandIns) table.seats.at(action.seat).missedTurns++;
    if (isOver(after)) table.seats.at(after.state.winner).wins++;
    this.unattendedActions = this.isUnattended ? this.unattendedActions + 1 : 0;
    const changesTable = isOver(after) || this.isIdle;
    if (changesTable || isMissedTurn) table.audience.sync(events);
    else table.audience.syncPlay(events);
    if (action.type === "resign") table.audience.tellAll("resigned", { seat: action.seat });
    if (changesTable) queueMicrotask(() => table.update());
  }
}
