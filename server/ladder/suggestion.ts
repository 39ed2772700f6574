import { LADDER_HITS, type Rung, rungWithinReach, withinLadder } from "../../shared/ladder.ts";
import { median } from "../../shared/lists.ts";

/** How a match on one rung went. */
export interface Try {
  readonly rung: Rung;
  readonly isWon: boolean;
  readonly points: number;
  readonly catsPoints: number;
  /** The player's, on hits. */
  readonly reactionsMs: readonly number[];
}

/** A lead that is seldom luck. */
const CLEAR_LEAD = 4;
/** By the points that the loser was short of winning. */
const RUNGS_DOWN = [0, 0, 0, 1, 2, 4];

/** A close match moves a player by one rung at most. A one-sided one takes them most of the way to their own speed. */
export function suggestAfter({ rung, isWon, points, catsPoints, reactionsMs }: Try): Rung {
  if (!isWon) return withinLadder(rung - (RUNGS_DOWN[Math.min(LADDER_HITS - points, LADDER_HITS)] ?? 0));
  const isClear = points - catsPoints >= CLEAR_LEAD && reactionsMs.length > 0;
  const bySpeed = isClear ? rungWithinReach(median(reactionsMs)) : rung;
  return withinLadder(Math.max(rung + 1, bySpeed));
}
