// What both sides know about the daily race. Free of zod, like table.ts.
import type { HitKind } from "./games/numba/hit-kinds.ts";
import { sum } from "./lists.ts";
import type { Flag } from "./ranked.ts";
import type { Guest, ServerMessages } from "./table.ts";

export const DAILY_ROOM = "daily";

export const HITS_PER_RUN = 12;
export const MISS_MS = 3000;
export const FALSE_CLAIM_MS = 2000;
/** Only false claims without end reach it. It bounds the rows that are read for a place. */
export const MAX_TOTAL_MS = 120_000;

export interface HitShape {
  readonly kind: HitKind;
  /** How many cards add up. */
  readonly size: number;
}

export interface ScoredHit extends HitShape {
  /** Null if it was missed. */
  readonly reactionMs: number | null;
}

export interface Score<Hit extends ScoredHit = ScoredHit> {
  /** So far, in the order in which they came. */
  readonly hits: readonly Hit[];
  readonly falseClaims: number;
}

export function costOf({ reactionMs }: ScoredHit): number {
  return reactionMs ?? MISS_MS;
}

export function totalOf({ hits, falseClaims }: Score): number {
  return Math.min(MAX_TOTAL_MS, sum(hits.map(costOf)) + falseClaims * FALSE_CLAIM_MS);
}

/** The message `progress`, sent on joining and whenever the score has changed. */
export interface RunProgress extends Score {
  /** The day on which the run began, in UTC, as 2026-03-14. */
  readonly date: string;
  readonly totalMs: number;
}

export interface DailyMessages extends ServerMessages {
  readonly progress: RunProgress;
}

export interface ComparedHit extends ScoredHit {
  /** Of the others' hits of this kind and size, a miss at what it costs. Null until somebody else has run. */
  readonly medianMs: number | null;
}

export interface RunResult extends Score<ComparedHit> {
  readonly totalMs: number;
  /** Equal totals share one. For a flagged guest, it is the place that they would have had. None without strangers. */
  readonly place: number | undefined;
  /** Days in a row with a finished run, up to this one. */
  readonly streak: number;
  readonly flag?: Flag | undefined;
}

export interface DailyLeader extends Guest {
  readonly totalMs: number;
}

export interface DailyBoard {
  readonly date: string;
  readonly players: readonly DailyLeader[];
  /** How many finished runs count, on the board or below it. */
  readonly runs: number;
  /** 0 once this day is over. */
  readonly endsInMs: number;
  readonly me?: RunResult | undefined;
  /** The caller's run that joining would resume. */
  readonly unfinished?: RunProgress | undefined;
}

/** The day as if nobody else had run. */
export function withoutOthers({ me, ...board }: DailyBoard): DailyBoard {
  const alone = me && { ...me, place: undefined, hits: me.hits.map((hit) => ({ ...hit, medianMs: null })) };
  return { ...board, players: [], runs: 0, me: alone };
}
