import { costOf, type RunProgress, type Score, type ScoredHit, totalOf } from "../../shared/daily.ts";
import type { Flag } from "../../shared/ranked.ts";

/** A hit as it is stored, with what fair play looks at. */
export interface HitOnRecord extends ScoredHit {
  /** Left out for a miss, and for a claim that a stall of the server held up. */
  readonly evidence?: { readonly slackMs?: number | undefined } | undefined;
}

export interface StoredScore extends Score<HitOnRecord> {
  /** How much of the next hit's lead-in the player had seen when they left. */
  readonly leadIn?: number;
}

const QUICKEST_HUMAN_MS = 250;
/** Half of a run, and twice as many as its single cards, on which a very quick person could come near. */
const ENOUGH_QUICK_HITS = 6;
/** A guesser has three false claims for each lucky hit. */
const MOST_FALSE_CLAIMS_PER_HIT = 0.5;

/** An honest page's reports have 10 to 50 ms of slack. */
const EDGE_MS = 3;
/** A device that is overloaded loses its slack on many claims, but seldom on all. */
const ENOUGH_AT_THE_EDGE = 11;

/** Reviews one finished run by itself. */
export function findFlag({ hits, falseClaims }: StoredScore): Flag | undefined {
  const quick = hits.filter((hit) => hit.evidence && costOf(hit) < QUICKEST_HUMAN_MS).length;
  if (quick >= ENOUGH_QUICK_HITS && falseClaims <= quick * MOST_FALSE_CLAIMS_PER_HIT) return "too-quick";
  const slacks = hits.flatMap(({ evidence }) => evidence?.slackMs ?? []);
  return slacks.filter((slack) => slack <= EDGE_MS).length >= ENOUGH_AT_THE_EDGE ? "at-the-edge" : undefined;
}

/** What the player is told. The evidence would teach a cheat how far to go. */
export function progressOf(date: string, score: StoredScore): RunProgress {
  const hits = score.hits.map(({ kind, size, reactionMs }) => ({ kind, size, reactionMs }));
  return { date, hits, falseClaims: score.falseClaims, totalMs: totalOf(score) };
}
