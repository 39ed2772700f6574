// How a match ended, beyond what its actions say. None of it is in a record's digest.
import type { Face } from "./faces.ts";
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

/** A person who gave way to a bot, and did not come back. */
export interface Leaver {
  readonly seat: Seat;
  /** How many actions had been taken when they went. */
  readonly action: number;
  readonly reason: (typeof LEAVING_REASONS)[number];
}

/** A person who took over the cards of a bot that was dealt in. */
export interface Takeover {
  readonly seat: Seat;
  /** How many actions had been taken when they came. */
  readonly action: number;
  readonly playerId: string;
  readonly name: string;
  readonly face: Face;
  /** If they went again, and so gave the seat back to its bot. They are then among the leavers too. */
  readonly left?: Omit<Leaver, "seat"> | undefined;
}

/** Who came and went in mid-match, each in the order in which they did. */
export interface Turnover {
  readonly leavers: readonly Leaver[];
  readonly takeovers: readonly Takeover[];
}

export interface MatchResult extends Turnover {
  readonly winner: Seat;
  readonly endedBy: EndCause;
  /** In seat order, from 1. */
  readonly places: readonly number[];
}

/** Those of the leavers who had been dealt in. */
export function dealtLeavers({ leavers, takeovers }: Turnover): Leaver[] {
  return leavers.filter(({ seat }) => !takeovers.some((takeover) => takeover.seat === seat));
}

export function turnoverOf(dealt: readonly Leaver[], takeovers: readonly Takeover[]): Turnover {
  const others = takeovers.flatMap(({ seat, left }) => (left ? { seat, ...left } : []));
  return { leavers: [...dealt, ...others].sort((a, b) => a.action - b.action), takeovers };
}

/** Whether the winning seat was dealt to a person who had gone, so that the win is not theirs. */
export function isLeaversWin(result: Turnover & Pick<MatchResult, "winner">): boolean {
  return dealtLeavers(result).some(({ seat }) => seat === result.winner);
}

/** Who had the seat by taking it over, when the action of that index was taken. */
export function takerAt({ takeovers }: Turnover, seat: Seat, action: number): Takeover | undefined {
  return takeovers.find(
    (taker) => taker.seat === seat && taker.action <= action && (!taker.left || action < taker.left.action),
  );
}

/** The person who had the seat when the action of that index was taken. Undefined while it was a bot's. */
export function personAt<Dealt extends { readonly bot: boolean }>(
  match: Turnover & { readonly seats: readonly Dealt[] },
  seat: Seat,
  action: number,
): Dealt | Takeover | undefined {
  const dealt = match.seats[seat];
  if (!dealt || dealt.bot) return takerAt(match, seat, action);
  return match.leavers.some((leaver) => leaver.seat === seat && leaver.action <= action) ? undefined : dealt;
}
