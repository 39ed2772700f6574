// What both sides know about a table. Free of zod, so that the home page can use it and stay small.

import type { BotLevel } from "./bots.ts";
import type { Concession, EndCause } from "./ending.ts";
import type { Face } from "./faces.ts";
import type { GameTypes } from "./game.ts";
import type { Refusal } from "./refusal.ts";
import type { Seat } from "./seats.ts";
import type { OwnTournament } from "./tournament.ts";

export const PACES = ["gentle", "relaxed", "normal", "fast", "instant"] as const;
export type Pace = (typeof PACES)[number];

/** The longest handicap. */
export const MAX_DELAY_MS = 3000;

export const EMOTES = ["hello", "nice", "wow", "oops", "thanks", "good-game"] as const;
export type Emote = (typeof EMOTES)[number];

/** The name of a table's mode. Later releases may have more. */
export type TableKind = "quick" | "created" | "ranked" | (string & {});

export type Phase = "waiting" | "starting" | "playing" | "paused" | "over";
export type PauseReason = "host" | "away" | "empty" | "idle" | "storage";
export type LinkQuality = "good" | "fair" | "poor";

/** A game's own options, such as Numba's `number`, stand beside these. */
export interface TableOptions {
  readonly private: boolean;
  readonly seats: number;
  readonly bots: number;
  readonly botLevel: BotLevel;
  readonly watchers: boolean;
  readonly pace: Pace;
  readonly turnSeconds: number;
  readonly first?: Seat | undefined;
  readonly [gameOption: string]: unknown;
}

/** A bot plays for a player who has `left` until they return, and for one who has `resigned` until the next match. */
export const SEAT_STATUSES = ["player", "left", "resigned", "bot"] as const;
export type SeatStatus = (typeof SEAT_STATUSES)[number];

export interface SeatSnapshot {
  readonly name: string;
  readonly sessionId: string;
  readonly connected: boolean;
  readonly bot: boolean;
  readonly standIn: boolean;
  readonly playerId: string;
  readonly face: Face;
  readonly link: LinkQuality;
  readonly wins: number;
  readonly rematch: boolean;
  readonly status: SeatStatus;
  /** The match is over, and a bot won it in this person's place. */
  readonly botWon: boolean;
  /** Whether the others may call a stand-in. */
  readonly mayStandIn: boolean;
  /** How much longer this player may be away before they lose; 0 where absence loses nothing. */
  readonly graceMs: number;
  /** The handicap that is added to this seat's claims; 0 in a game that has none. */
  readonly delayMs: number;
  /** They sat down after the match on the table had ended, and had no part in it. */
  readonly newcomer: boolean;
  /** They will not be in the next match. */
  readonly sitsOut: boolean;
  /** The name of the bot whose cards they took over in this match; otherwise "". */
  readonly tookOverFrom: string;
  /** Their guest has declared itself a program. `bot` is about the server's own bots. */
  readonly declaredBot: boolean;
}

/** Someone at the table who has no seat just now. They watch, and are dealt in when there is room. */
export interface BenchSnapshot
  extends Pick<
    SeatSnapshot,
    "name" | "sessionId" | "connected" | "playerId" | "face" | "wins" | "rematch" | "sitsOut" | "declaredBot"
  > {
  readonly host: boolean;
}

/** A guest whom the host has removed, and may let back. */
export interface RemovedGuest {
  readonly playerId: string;
  readonly name: string;
  /** Where a finished match still shows them, with no `playerId`, or NOBODY. */
  readonly seat: Seat;
}

/** The synced state as plain data. */
export interface TableSnapshot<Board = object> {
  readonly phase: Phase;
  readonly version: number;
  readonly turn: Seat;
  readonly winner: Seat;
  readonly seats: readonly SeatSnapshot[];
  readonly matchId: string;
  readonly seedHash: string;
  readonly board: Board;
  /** False until `board` shows the match of `matchId`. */
  readonly dealt: boolean;
  readonly kind: TableKind;
  readonly host: Seat;
  /** TableOptions as JSON. */
  readonly options: string;
  readonly pausedFor: PauseReason | "";
  /** Left on the running countdown or turn clock when this patch was sent; 0 if there is none. */
  readonly remainingMs: number;
  readonly watchers: number;
  readonly endedBy: EndCause | "";
  /** The latest few, oldest first. */
  readonly removed: readonly RemovedGuest[];
  readonly game: string;
  /** A player has asked a quick table to wait for a friend. */
  readonly held: boolean;
  /** A rematch has been waited for so long that `start` is no longer the host's alone. */
  readonly anyoneMayStart: boolean;
  /** Of those who played, in seat order; empty until the match is over. */
  readonly places: readonly number[];
  /** In the order in which they came. */
  readonly bench: readonly BenchSnapshot[];
}

export interface VerdictClaim {
  readonly seat: Seat;
  readonly reactionMs: number;
  readonly outcome: "won" | "late" | "false";
  readonly behindMs?: number | undefined;
  /** The seat's handicap, if it had one. It is in `behindMs`, and not in `reactionMs`. */
  readonly delayMs?: number | undefined;
}

/** What every kind of room sends. */
export interface RoomMessages {
  /** From the site's host. */
  readonly notice: { readonly text: string };
}

export interface ServerMessages extends RoomMessages {
  readonly shout: { readonly seat: Seat };
  readonly verdict: { readonly claims: readonly VerdictClaim[] };
  readonly refused: Refusal;
  /** Sent just before the patch that shows their result. */
  readonly events: readonly GameTypes["event"][];
  readonly emote: { readonly seat: Seat; readonly id: Emote };
  readonly resigned: { readonly seat: Seat; readonly reason: Concession };
  /** Sent just before the patch in which the seat is no longer that person's. */
  readonly left: { readonly seat: Seat; readonly reason: "left" | "removed" | "no-answer" };
  /** Sent just before the events of a move that the turn clock made. */
  readonly timedOut: { readonly seat: Seat };
  readonly restarting: { readonly message: string };
  /** The socket is about to close, and joining again gives this game's state. */
  readonly gameChanged: { readonly game: string };
}

/** Why the server closed a socket. Colyseus's own codes end at 4010. */
export const CLOSE_CODES = {
  seatMoved: 4101,
  removed: 4102,
  tableClosed: 4103,
  tooManyMessages: 4104,
  /** A ranked duel that ends unrated, because a player never came. */
  calledOff: 4105,
} as const;

/** The HTTP status of each way that a join can fail. The SDK hands it on as the error's `code`. */
export const JOIN_FAILURES = {
  "bad-options": 400,
  "bad-token": 401,
  "not-welcome": 403,
  "unknown-table": 404,
  full: 409,
  finished: 410,
  "seat-moved": 412,
  started: 423,
} as const;
export type JoinFailure = keyof typeof JOIN_FAILURES;

export interface ListedTable {
  readonly code: string;
  readonly game: string;
  readonly phase: Phase;
  readonly players: number;
  readonly seats: number;
  /** Given if a newcomer could take over from a bot. */
  readonly botSeats?: number | undefined;
}

export function hasRoom({ phase, players, seats, botSeats = 0 }: ListedTable): boolean {
  return (phase === "waiting" && players < seats) || botSeats > 0;
}

/** The people of one game whom a newcomer could join. */
export interface Company {
  readonly game: string;
  readonly people: number;
  /** The oldest of their tables. */
  readonly code: string;
}

export interface TableList {
  readonly tables: readonly ListedTable[];
  /** People seated and connected, at private tables too. */
  readonly playing: number;
  /** People who wait for a duel. */
  readonly queued: number;
  readonly company: readonly Company[];
}

export interface Guest {
  readonly id: string;
  readonly name: string;
  readonly face: Face;
  /** It declared itself a program when it was made. */
  readonly bot?: true | undefined;
}

/** A guest as only they see it. */
export interface OwnGuest extends Guest {
  /** The parents' setting. The page honours it; the server only keeps it. */
  readonly sheltered: boolean;
  /** These two are the site's host's doing. */
  readonly nameForced?: true | undefined;
  readonly banned?: true | undefined;
}

export type GuestChoices = Pick<OwnGuest, "name" | "face" | "sheltered">;

/** A table at which a guest has a match to go back to. */
export interface OwnTable extends Pick<ListedTable, "code" | "game"> {
  /** They left it on purpose. */
  readonly left?: true;
}

export interface Me extends OwnGuest {
  /** Matches in play first, then tables that wait, then those that were left; within each, the newest first. */
  readonly tables: readonly OwnTable[];
  /** The ids of those whom they have blocked. Left out if there are none. */
  readonly blocked?: readonly string[] | undefined;
  /** The unfinished ones that they have entered or organise, if there are any. */
  readonly tournaments?: readonly OwnTournament[];
}
