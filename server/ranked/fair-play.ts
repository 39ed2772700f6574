import { median } from "../../shared/lists.ts";
import type { Flag } from "../../shared/ranked.ts";
import type { ClaimOnRecord } from "./claims.ts";

/** How many of a player's latest claims are looked at. */
export const CLAIMS_REVIEWED = 40;

const QUICKEST_HUMAN_MEDIAN_MS = 250;
const ENOUGH_HITS = 8;
const ALMOST_NO_FALSE_CLAIMS = 0.1;

/** An honest page's reports have 10 to 50 ms of slack. */
export const EDGE_MS = 3;
export const ENOUGH_REPORTS = 20;
const STEADILY = 0.9;

export const FLAG_MESSAGES: Record<Flag, string> = {
  "too-quick":
    `Your median reaction to hits that nobody could foresee was under ${QUICKEST_HUMAN_MEDIAN_MS} ms, with almost ` +
    "no false claims, which is beyond a person. You are off the leaderboard until the server's operator clears this.",
  "at-the-edge":
    "The reaction times that your device reported were steadily quicker than your connection can explain. " +
    "You are off the leaderboard until the server's operator clears this.",
};

/** Guessing flags nobody: a guess by the odds is foreseeable, and a blind one is mostly false. */
function isTooQuick(claims: readonly ClaimOnRecord[]): boolean {
  const unforeseen = claims.filter(({ wasForeseeable }) => !wasForeseeable);
  const hits = unforeseen.filter(({ wasRight }) => wasRight).map(({ reactionMs }) => reactionMs);
  const isAccurate = unforeseen.length - hits.length <= ALMOST_NO_FALSE_CLAIMS * unforeseen.length;
  return hits.length >= ENOUGH_HITS && isAccurate && median(hits) < QUICKEST_HUMAN_MEDIAN_MS;
}

function isAtTheEdge(claims: readonly ClaimOnRecord[]): boolean {
  const slacks = claims.flatMap(({ slackMs }) => slackMs ?? []);
  return (
    slacks.length >= ENOUGH_REPORTS && slacks.filter((slack) => slack <= EDGE_MS).length >= STEADILY * slacks.length
  );
}

export function findFlag(claims: readonly ClaimOnRecord[]): Flag | undefined {
  if (isTooQuick(claims)) return "too-quick";
  return isAtTheEdge(claims) ? "at-the-edge" : undefined;
}
