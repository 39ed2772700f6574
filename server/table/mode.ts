import type { Refusal } from "../../shared/refusal.ts";
import type { Seat } from "../../shared/seats.ts";
import type { PauseReason, Phase, TableOptions } from "../../shared/table.ts";
import type { MatchLogHooks } from "../match/match-log.ts";
import type { Play } from "../match/play.ts";
import type { Due } from "../platform/clock.ts";
import type { Db } from "../platform/db/schema.ts";
import type { People, Person } from "./people.ts";
import type { Seats } from "./seats.ts";

/** What a mode may know of its table, and do to it. A mode is called only within a change. */
export interface ModeHost {
  readonly code: string;
  readonly options: TableOptions;
  readonly phase: Phase;
  readonly pauseReason: PauseReason | undefined;
  readonly people: People;
  readonly seats: Seats;
  readonly play: Play | undefined;
  /** False in the waiting room, and in the countdown from there. */
  readonly hasDealt: boolean;
  /** Once its match was over, a player moved on to another table. */
  readonly isRetired: boolean;
  /** A player has asked it to wait for a friend. */
  isHeld: boolean;
  /** A rematch has been waited for too long to leave it to the host. */
  readonly anyoneMayStart: boolean;
  /** Begins the countdown to the first deal. */
  start(): void;
  /** Stops that countdown. */
  postpone(): void;
  /** Begins the next match without waiting for answers. */
  startRematch(): void;
  close(closeCode: number): void;
}

/** All that differs between kinds of table. */
export interface TableMode {
  // Who may sit
  /** If not, only those for whom the table was made. */
  readonly admitsNewcomers: boolean;
  /** How many bots sit behind the people, in the waiting room. */
  readonly botCount: number;
  /** Whether it is in the public list, and whether quick match may also send players to it. */
  readonly listing: "hidden" | "public" | "quick-match";

  // When it starts
  /** Called after each change to the table. */
  review(): void;
  agenda(): Due[];
  /** When the wait that it has begun will end. */
  readonly deadline: number;
  /** A player has sent `start`. */
  requestStart(person: Person): Refusal | undefined;
  /** A player has sent `hold`. Without this, that is refused. */
  hold?(): Refusal | undefined;
  /** Undefined while a rematch is possible. */
  readonly refusalOfRematch: Refusal | undefined;
  /** From the first `rematch` until it begins without those who have not answered. Without it, they are waited for. */
  readonly rematchWaitMs?: number | undefined;

  /** Where nobody has a host's powers, even at a private table. */
  readonly refusalOfHost?: Refusal;

  // What an absence means
  /** Whether play must wait for an absent player. */
  readonly isWaitingForPlayer: boolean;
  readonly allowsStandIns: boolean;
  /** Then no bot ever takes a seat's turn: the turn clock plays for whoever does not. */
  readonly isWithoutBots?: boolean;
  /** How long the turn clock gives the seat. Without this, what the table's options say. */
  turnMsOf?(seat: Seat, usualMs: number): number;
  /** Where absence loses the match, how much more of it the seat may have. */
  graceMsOf?(seat: Seat): number;
  /** A player has gone, and says or shows that they will not be back. */
  departed(person: Person): void;
  /** Play has gone on after a pause. */
  resumed?(play: Play): void;

  /** The most that a claim is allowed for a slow device. Without it, the least. */
  readonly maxDrawingMs?: number;

  // What it leaves behind
  readonly logHooks?: MatchLogHooks;
  /** Runs in the transaction that stores the table's closing. */
  withClosing?(db: Db): Promise<void>;
  /** The table's closing has been stored. */
  closed?(closeCode: number): void;
}

/** The table is still being built, so the mode must not look at it yet. */
export type TableModeFactory = (table: ModeHost) => TableMode;

/** By the table's `kind`. */
export type TableModes = Readonly<Record<string, TableModeFactory>>;
