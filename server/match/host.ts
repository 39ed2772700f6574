import type { Action } from "../../shared/actions.ts";
import type { EndCause } from "../../shared/ending.ts";
import type { GameTypes } from "../../shared/game.ts";
import type { Match } from "../../shared/match.ts";
import type { Refusal } from "../../shared/refusal.ts";
import type { Seat } from "../../shared/seats.ts";
import type { VerdictClaim } from "../../shared/table.ts";
import type { Driver } from "./bot-seats.ts";
import type { JudgedClaim } from "./claims/arbiter.ts";
import type { Link } from "./claims/link.ts";

/** What a match in play needs from its table. */
export interface PlayHost {
  nameOf(seat: Seat): string;
  driverOf(seat: Seat): Driver;
  /** How long the turn clock gives the seat. NEVER without one. */
  turnMsOf(seat: Seat): number;
  /** Counts an action, and returns the time before which no move may follow it. */
  throttle(): number;
  /** The seats whose players have gone. */
  readonly leavers: readonly Seat[];
  /** Each seat's handicap. */
  readonly delaysMs: readonly number[];
  /** Undefined while no connection holds the seat. */
  linkOf(seat: Seat): Link | undefined;
  /** Resolves once the action is committed, however long that takes. `cause` counts if it ends the match. */
  save(action: Action, after: Match, claims: readonly JudgedClaim[], cause: EndCause): Promise<void>;
  /** Claims that came just after the verdict with this sequence number. */
  saveLateClaims(sequence: number, claims: readonly JudgedClaim[]): void;
  show(action: Action, after: Match, events: readonly GameTypes["event"][]): void;
  shout(seat: Seat): void;
  verdict(claims: readonly VerdictClaim[]): void;
  refuse(seat: Seat, refusal: Refusal): void;
  fail(error: unknown): void;
}
