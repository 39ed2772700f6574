import type { Pace } from "../../shared/table.ts";

export interface Timing {
  /** The least time that a move shows before the next, in a paced game. */
  readonly showMs: number;
  readonly countdownMs: number;
  /** No move is shown this long after a winning verdict, so that a runner-up's press lands on an empty table. */
  readonly afterWinMs: number;
  readonly lastChanceMs: number;
  /** Bots leave people this long to watch the deal. */
  readonly dealMs: number;
  readonly botThinkFactor: number;
  readonly botReactionFactor: number;
}

const FOR_PEOPLE = { countdownMs: 3000, afterWinMs: 1000, lastChanceMs: 3000, dealMs: 1000, botReactionFactor: 1 };

export const TIMINGS: Record<Pace, Timing> = {
  gentle: { ...FOR_PEOPLE, showMs: 4000, botThinkFactor: 2 },
  relaxed: { ...FOR_PEOPLE, showMs: 2000, botThinkFactor: 1.4 },
  normal: { ...FOR_PEOPLE, showMs: 1200, botThinkFactor: 1 },
  fast: { ...FOR_PEOPLE, showMs: 700, botThinkFactor: 0.8 },
  instant: {
    showMs: 0,
    countdownMs: 0,
    afterWinMs: 0,
    lastChanceMs: 300,
    dealMs: 0,
    botThinkFactor: 0,
    // Not zero, or no program could ever win a claim against a bot.
    botReactionFactor: 0.02,
  },
};
