import type { VerdictClaim } from "../../shared/table.ts";
import type { PublishedMatch } from "../../shared/verify.ts";

/** Each verdict's claims, those that came just after it included, by the number of its action. */
export function contestsOf({ actions, lateClaims }: PublishedMatch): Map<number, VerdictClaim[]> {
  const contests = new Map<number, VerdictClaim[]>();
  for (const [index, action] of actions.entries())
    if (action.type === "verdict") contests.set(index, [...action.claims]);
  for (const { action, ...claim } of lateClaims) contests.get(action)?.push({ ...claim, outcome: "late" });
  return contests;
}

/** Counted from the first claimant's card, so that the times of a contest read in the order of the finish. It includes the delay. */
export function finishTimeMs(claim: VerdictClaim, first: VerdictClaim): number {
  return first.reactionMs + (first.delayMs ?? 0) + (claim.behindMs ?? 0);
}
