// What both sides know about a tournament. Free of zod, so that the home page can use it and stay small.

import type { MatchResult } from "./ending.ts";
import type { Face } from "./faces.ts";
import type { Refusal } from "./refusal.ts";
import type { TableOptions } from "./table.ts";

/** The name of a tournament's room, and the `kind` of its tables. */
export const TOURNAMENT = "tournament";

export const MIN_SECONDS = 10;
export const MAX_SECONDS = 4 * 60 * 60;
export const MAX_TITLE_LENGTH = 60;
export const MAX_ENTRANTS = 1000;
/** How far off a set start may be, and how long a tournament without one waits for its organiser. */
export const MAX_WAIT_DAYS = 30;
/** What matches that are under way get when the time ends. */
export const OVERTIME_MS = 120_000;
/** How many rows everyone is sent. */
export const LEADERS = 10;

export type TournamentPhase = "waiting" | "playing" | "over";

/** `between` is a newcomer's status too. A page sends `ready` by itself from there, and never from `resting`. */
export type EntrantStatus = "between" | "ready" | "playing" | "resting";

/** They asked to, had stopped moving in their last match, did not sit down at it, or left it. */
export type RestCause = "chosen" | "idle" | "absent" | "left";

export interface Score {
  readonly points: number;
  readonly matches: number;
  readonly wins: number;
}

export interface Standing extends Score {
  readonly playerId: string;
  readonly name: string;
  readonly face: Face;
  /** Their guest has declared itself a program. */
  readonly bot?: true | undefined;
  /** From 1. Ties share one, and the next is left out. */
  readonly place: number;
}

export interface QuickestShout extends Pick<Standing, "playerId" | "name" | "bot"> {
  readonly reactionMs: number;
}

/** The body of `POST /api/tournaments`. */
export interface NewTournament {
  readonly name: string;
  readonly game: string;
  readonly seconds: number;
  readonly seats?: number | undefined;
  readonly options?: Partial<TableOptions> | undefined;
  readonly private?: boolean | undefined;
  /** Milliseconds since 1970, or an ISO 8601 date and time with its offset. */
  readonly startsAt?: number | string | undefined;
}

/** A row of `GET /api/tournaments`. */
export interface ListedTournament {
  readonly code: string;
  readonly name: string;
  readonly game: string;
  readonly phase: TournamentPhase;
  readonly seconds: number;
  readonly seats: number;
  readonly players: number;
  /** The whole length until it starts. 0 in a tournament that is `playing` while its last matches finish. */
  readonly remainingMs: number;
  /** Milliseconds since 1970, while it waits for a set time. */
  readonly startsAt?: number | undefined;
}

/** A row of `tournaments` in `GET /api/me`. */
export interface OwnTournament extends Pick<ListedTournament, "code" | "name"> {
  readonly organiser: boolean;
  /** The code of the table at which it has seated them, until that match is counted. */
  readonly table?: string | undefined;
  /** It has lately ended. Only its organiser is told of such a one. */
  readonly over?: true;
}

/** `GET /api/tournaments/<code>`. */
export interface TournamentReport extends ListedTournament {
  readonly private: boolean;
  readonly locked: boolean;
  readonly options: TableOptions;
  readonly standings: readonly Standing[];
  readonly quickest?: QuickestShout | undefined;
  /** With a token: what its guest is to this tournament. */
  readonly me?: { readonly organiser: boolean; readonly entered: boolean } | undefined;
}

/** A row of `GET /api/tournaments/<code>/players/<playerId>/matches`, whose `matches` are newest first. */
export interface TournamentMatch {
  readonly matchId: string;
  readonly place: number;
  readonly points: number;
  readonly rivals: readonly Pick<Standing, "playerId" | "name" | "bot">[];
}

/** The room's synced state. It changes seldom, since each change goes to everyone. */
export interface TournamentSnapshot {
  readonly code: string;
  readonly game: string;
  readonly phase: TournamentPhase;
  readonly locked: boolean;
  /** The database or Redis is away, so the clock stands still and nobody is seated. */
  readonly paused: boolean;
}

export interface OwnStanding extends Standing {
  readonly status: EntrantStatus;
  /** Given while `resting`. */
  readonly restCause?: RestCause | undefined;
  /** What their latest match gave them, unless it was called off. */
  readonly last?: Pick<TournamentMatch, "matchId" | "place" | "points"> | undefined;
}

/** A row has no place, or one result would change hundreds of them. `rank` works the places out. */
export interface RosterRow extends Omit<Standing, "place"> {
  readonly status: EntrantStatus | "removed";
  readonly connected: boolean;
  /** The code of their table while they are `playing`. Only the organiser is told. */
  readonly table?: string | undefined;
}

export interface TournamentMessages {
  /** Join that table within 15 s, and stay in this room. */
  readonly matched: { readonly code: string };
  /** On joining, and then when it has changed. A player who is in a match gets it only if their own status has. */
  readonly standings: {
    /** When this was sent. */
    readonly remainingMs: number;
    /** While it waits for a set time. */
    readonly startsInMs?: number | undefined;
    readonly players: number;
    readonly matchesUnderWay: number;
    readonly leaders: readonly Standing[];
    readonly quickest?: QuickestShout | undefined;
    readonly me?: OwnStanding | undefined;
  };
  /** To watchers and the organiser: every row after joining, in parts, and then those that have changed or gone. */
  readonly roster: { readonly rows: readonly RosterRow[]; readonly gone: readonly string[] };
  readonly refused: Refusal;
  readonly restarting: { readonly message: string };
}

export interface TournamentCommands {
  readonly ready: undefined;
  readonly unready: undefined;
  readonly rest: undefined;
  readonly start: undefined;
  /** The time ends. With `now`, matches under way are stopped at once too. Before the start, it calls the whole off. */
  readonly finish: { readonly now?: boolean } | undefined;
  readonly lock: { readonly locked?: boolean } | undefined;
  readonly remove: { readonly playerId: string };
  readonly letBack: { readonly playerId: string };
}

/** The record's places, but for one case: the turn clock can win a match for a leaver, who still comes last here. */
export function placesFor({ places, leavers }: Pick<MatchResult, "places" | "leavers">): number[] {
  const order = places.map((place, seat) => place + (leavers.some((gone) => gone.seat === seat) ? places.length : 0));
  return order.map((own) => 1 + order.filter((other) => other < own).length);
}

/** A point for each player whom the seat finished ahead of, and one more for winning. */
export function pointsFor(places: readonly number[], place: number): number {
  return places.filter((other) => other > place).length + (place === 1 ? 1 : 0);
}

function compareScores(a: Score, b: Score): number {
  return b.points - a.points || b.wins - a.wins || a.matches - b.matches;
}

/** Best first. Rows that tie keep the order in which they are given. */
export function rank<Row extends Score>(rows: readonly Row[]): (Row & { readonly place: number })[] {
  let place = 0;
  return rows.toSorted(compareScores).map((row, index, sorted) => {
    const above = sorted[index - 1];
    if (!above || compareScores(above, row) !== 0) place = index + 1;
    return { ...row, place };
  });
}
