import type { Game, Summariser } from "../../shared/game.ts";
import { at } from "../../shared/lists.ts";
import { type Match, startMatch } from "../../shared/match.ts";
import { dealOf } from "../../shared/record.ts";
import { leftOf, NOBODY, type Seat } from "../../shared/seats.ts";
import { hashSecret } from "../../shared/seed.ts";
import type { PauseReason, TableOptions } from "../../shared/table.ts";
import type { PlayHost } from "../match/host.ts";
import type { MatchLog } from "../match/match-log.ts";
import { Play } from "../match/play.ts";
import type { NewMatch } from "../match/queries.ts";
import { newId } from "../platform/ids.ts";
import type { StoredTable } from "./queries.ts";
import type { Seats } from "./seats.ts";

/** What the dealer needs from its table. */
export interface DealerHost {
  readonly game: Game;
  readonly options: TableOptions;
  readonly seats: Seats;
  readonly pauseReason: PauseReason | undefined;
  playHostFor(matchId: string, summariser: Summariser | undefined): PlayHost;
  change(run: () => void): void;
  fail(error: unknown): void;
  wasJustSet(option: "first"): boolean;
}

/** One match after another at a table: it commits to each secret, and deals. */
export class Dealer {
  /** How far the present deal has got. Once it is stored, this is the match itself. */
  private stage: "gathering" | "due" | "storing" | Play = "gathering";
  /** What the next deal takes from the last match. */
  private last: { readonly first: Seat; readonly version: number } | undefined;
  private secret = "";
  private isDisposed = false;
  /** Of the match on the table, or else of the next one. */
  matchId = "";
  seedHash = "";

  constructor(
    private readonly table: DealerHost,
    private readonly log: MatchLog,
    private readonly newSecret: () => string,
    latest: StoredTable["latest"],
    /** The version at which the table last went back to its waiting room. */
    public gatheredAt: number,
  ) {
    if (latest) this.putOnTable(latest.stored, latest.match, latest.summariser);
    else this.commitTo(newId(), newSecret());
  }

  /** The match on the table; undefined before each deal. */
  get play(): Play | undefined {
    return this.stage instanceof Play ? this.stage : undefined;
  }

  get version(): number {
    return this.play?.version ?? this.last?.version ?? this.gatheredAt;
  }

  get isGathering(): boolean {
    return this.stage === "gathering";
  }

  get isStoring(): boolean {
    return this.stage === "storing";
  }

  /** Whether a salt can still go into the deal. */
  get acceptsSalts(): boolean {
    return this.stage === "gathering" || this.stage === "due";
  }

  get hasDealt(): boolean {
    return this.last !== undefined || !this.acceptsSalts;
  }

  /** Undefined until the cards are dealt, which they are as soon as the deal is being stored. */
  get actionCount(): number | undefined {
    return this.isStoring ? 0 : this.play?.match.actionCount;
  }

  get isRematchDue(): boolean {
    return this.last !== undefined && !this.play;
  }

  /** Says that a deal is coming. A finished match is cleared away, and the next one's secret committed to. */
  announce(): void {
    const { play } = this;
    this.stage = "due";
    if (!play) return;
    play.dispose();
    this.last = { first: leftOf(play.match.first, play.match.seats), version: play.version };
    this.commitTo(newId(), this.newSecret());
  }

  /** Clears a finished match away, and waits as if for a first one. */
  gather(): void {
    this.gatheredAt = this.version;
    this.announce();
    this.stage = "gathering";
    this.last = undefined;
  }

  /** Takes back an announcement, if the deal has not been made. */
  postpone(): void {
    if (this.stage === "due") this.stage = "gathering";
  }

  /** The match is on the table once its deal has been stored. */
  deal(): void {
    const { table } = this;
    const stored = this.newMatch();
    const uncover = (): void => {
      const play = this.putOnTable(stored, startMatch(table.game, dealOf(stored)), table.game.createSummariser?.());
      if (!table.pauseReason) play.run();
    };
    this.stage = "storing";
    this.log
      .begin(stored)
      .then(() => this.isDisposed || table.change(uncover))
      .catch((error: unknown) => table.fail(error));
  }

  dispose(): void {
    this.isDisposed = true;
    this.play?.dispose();
  }

  private commitTo(matchId: string, secret: string): void {
    this.matchId = matchId;
    this.secret = secret;
    this.seedHash = hashSecret(secret);
  }

  private newMatch(): NewMatch {
    const { game, options, seats } = this.table;
    const { all, names } = seats;
    const first = this.last && !this.table.wasJustSet("first") ? this.last.first : options.first;
    return {
      id: this.matchId,
      game: game.id,
      rulesVersion: game.rulesVersion,
      options: { ...options, first: first === undefined ? undefined : first % all.length },
      secret: this.secret,
      salts: all.map(({ person }) => person?.salt ?? ""),
      seats: all.map(({ occupant: { playerId, face }, person }, seat) => ({
        playerId,
        face,
        name: at(names, seat),
        bot: !person,
      })),
      actions: [],
      winner: NOBODY,
      firstVersion: this.version + 1,
    };
  }

  private putOnTable(stored: NewMatch, match: Match, summariser: Summariser | undefined): Play {
    this.commitTo(stored.id, stored.secret);
    this.stage = new Play(match, stored.firstVersion, stored.options, this.table.playHostFor(stored.id, summariser));
    return this.stage;
  }
}
