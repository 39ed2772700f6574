import * as z from "zod";
import type { Seat } from "./seats.ts";
import { MAX_DELAY_MS } from "./table.ts";

const seat = z.int().min(0);
// A move's fields are the game's to check.
const move = z.looseObject({ type: z.string() });

const settledClaim = z.strictObject({
  seat,
  outcome: z.enum(["won", "late", "false"]),
  reactionMs: z.int().min(0),
  /** How long after the winning claim a late one came. */
  behindMs: z.int().min(0).optional(),
  /** The handicap that it was ranked with. Left out where there was none. */
  delayMs: z.int().min(1).max(MAX_DELAY_MS).optional(),
  /** How many actions had been taken on the table that the claim was judged on. */
  seen: z.int().min(0),
  suddenDeath: z.boolean(),
  /** False after a pause, a rejoin or a stall of the server, when the reaction says nothing about the player. */
  timed: z.boolean(),
});
export type SettledClaim = z.infer<typeof settledClaim>;

/** A claim that came just after the verdict of action number `action`, counted from 0. It changed nothing. */
export interface LateClaim {
  readonly action: number;
  readonly seat: Seat;
  readonly reactionMs: number;
  readonly behindMs: number;
  /** As in a verdict, but left out unless it is false. */
  readonly timed?: boolean | undefined;
}

/** Anything in a match's log. Clocks act only through these, so a replay needs none. */
export const actionSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("move"), seat, move }),
  z.strictObject({ type: z.literal("timeout"), seat, move }),
  /** The first claim is the one that counts; any others were late. */
  z.strictObject({ type: z.literal("verdict"), claims: z.array(settledClaim).min(1) }),
  z.strictObject({ type: z.literal("lapse") }),
  z.strictObject({ type: z.literal("resign"), seat }),
  /** Stops the match where it stands. `last` has the seats of any who had left, and so come last. */
  z.strictObject({ type: z.literal("time"), last: z.array(seat).optional() }),
]);
export type Action = z.infer<typeof actionSchema>;
