// How one player does on each kind of hit: in a match, and over several. docs/review.md has the definitions.
import type { Summariser, WasTheirs } from "../../game.ts";
import { median, sum } from "../../lists.ts";
import { HIT_KINDS, type HitKind } from "./hit-kinds.ts";
import { type HitClaim, HitLog, type LoggedHit } from "./hit-log.ts";
import type { Numba } from "./types.ts";

interface Counts {
  /** The hits that the player was there for. */
  readonly hits: number;
  /** Those that they claimed, but less quickly than a rival. */
  readonly late: number;
  /** Those that they did not claim. */
  readonly missed: number;
}

export interface KindTally extends Counts {
  readonly kind: HitKind;
  readonly reactionsMs: readonly number[];
}

export interface KindFigures extends Counts {
  readonly kind: HitKind;
  readonly medianReactionMs: number | null;
}

export interface HitFigures {
  readonly matches: number;
  /** One for each of HIT_KINDS. */
  readonly kinds: readonly KindFigures[];
  /** Null unless one kind stands out by more than chance. */
  readonly costliest: HitKind | null;
}

/** So that what is stored stays small, however long the match. */
const REACTIONS_KEPT = 50;
/** The server tallies in one go, for each person. A match of the greatest length has nearly 2,000 hits. */
const HITS_SUMMARISED = 200;
const FEWEST_HITS_COMPARED = 5;
const STANDARD_ERRORS_APART = 2;

/** A claim that only its handicap made late was still the quickest. */
function isLate({ won, reactionMs, delayMs }: HitClaim, { claims }: LoggedHit): boolean {
  const winnersMs = claims.find((claim) => claim.won)?.reactionMs ?? 0;
  return !won && !(delayMs > 0 && reactionMs !== undefined && reactionMs < winnersMs);
}

/** Leaves out the kinds that did not come up. */
export function tallyOf(hits: readonly LoggedHit[], wasTheirs: WasTheirs): KindTally[] {
  const chances = hits.flatMap((hit) => {
    const flip = hit.position - 1;
    const claim = hit.claims.find(({ seat, action }) => wasTheirs(seat, flip) && wasTheirs(seat, action));
    const end = hit.claims[0]?.action ?? hit.position;
    const wasThere = !hit.isCutShort && hit.present.some((seat) => wasTheirs(seat, flip) && wasTheirs(seat, end));
    return claim || wasThere ? { hit, claim } : [];
  });
  return HIT_KINDS.map((kind) => {
    const ofKind = chances.filter(({ hit }) => hit.kind === kind);
    return {
      kind,
      hits: ofKind.length,
      late: ofKind.filter(({ hit, claim }) => claim && isLate(claim, hit)).length,
      missed: ofKind.filter(({ claim }) => !claim).length,
      reactionsMs: ofKind.flatMap(({ claim }) => claim?.reactionMs ?? []).slice(-REACTIONS_KEPT),
    };
  }).filter(({ hits }) => hits > 0);
}

export function createSummariser(): Summariser<Numba> {
  const log = new HitLog();
  return {
    note: (action, after, isStandIns) => log.note(action, after, isStandIns),
    summarise(lateClaims, wasTheirs) {
      const tally = tallyOf(log.hits(lateClaims, HITS_SUMMARISED), wasTheirs);
      return tally.length > 0 ? tally : undefined;
    },
  };
}

export function addUp(counts: readonly Counts[]): Counts & { readonly lost: number } {
  const totalOf = (name: keyof Counts): number => sum(counts.map((each) => each[name]));
  const [late, missed] = [totalOf("late"), totalOf("missed")];
  return { hits: totalOf("hits"), late, missed, lost: late + missed };
}

export function medianOf(tallies: readonly KindTally[]): number | null {
  const reactionsMs = tallies.flatMap((tally) => tally.reactionsMs);
  return reactionsMs.length > 0 ? median(reactionsMs) : null;
}

/** How many more of a kind were lost than at the player's rate on the others, or 0 if chance could explain it. */
function costOf(kind: KindFigures, kinds: readonly KindFigures[]): number {
  const own = addUp([kind]);
  const others = addUp(kinds.filter((other) => other !== kind));
  if (Math.min(own.hits, others.hits) < FEWEST_HITS_COMPARED) return 0;
  const excess = own.lost / own.hits - others.lost / others.hits;
  const pooled = (own.lost + others.lost) / (own.hits + others.hits);
  const standardError = Math.sqrt(pooled * (1 - pooled) * (1 / own.hits + 1 / others.hits));
  return excess > STANDARD_ERRORS_APART * standardError ? excess * own.hits : 0;
}

export function figuresOver(matches: readonly (readonly KindTally[])[]): HitFigures {
  const kinds = HIT_KINDS.map((kind) => {
    const tallies = matches.flat().filter((tally) => tally.kind === kind);
    const { hits, late, missed } = addUp(tallies);
    return { kind, hits, late, missed, medianReactionMs: medianOf(tallies) };
  });
  const costs = kinds.map((kind) => costOf(kind, kinds));
  const highest = Math.max(...costs);
  return { matches: matches.length, kinds, costliest: (highest > 0 && HIT_KINDS[costs.indexOf(highest)]) || null };
}
