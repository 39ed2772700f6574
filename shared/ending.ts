// How a match ended, beyond what its actions say. None of it is in a record's digest.
import type { Seat } from "./seats.ts";

/** These end with a `resign` action, which a duel also takes for a player who leaves or stays away. */
const CONCESSIONS = ["resignation", "leaving", "absence"] as const;
export type Concession = (typeof CONCESSIONS)[number];

export const END_CAUSES = ["play", "time", ...CONCESSIONS] as const;
export type EndCause = (typeof END_CAUSES)[number];

export function isConcession(cause: string): cause is Concession {
  return CONCESSIONS.some((concession) => concession === cause);
}

export const LEAVING_REASONS = ["left", "resigned", "removed"] as const;

/** A person who was dealt in, and whose seat a bot played to the end. */
export interface Leaver {
  readonly seat: Seat;
  /** How many actions had been taken when they went. */
  readonly action: number;
  readonly reason: (typeof LEAVING_REASONS)[number];
}

export interface MatchResult {
  readonly winner: Seat;
  readonly endedBy: EndCause;
  readonly leavers: readonly Leaver[];
  /** In seat order, from 1. */
  readonly places: readonly number[];
}

/** Whether the winning seat's person had gone, so that the win is not theirs. */
export function isLeaversWin({ winner, leavers }: Pick<MatchResult, "winner" | "leavers">): boolean {
  return leavers.some(({ seat }) => seat === winner);
}
