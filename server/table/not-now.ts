import type { Reason } from "../../shared/reasons.ts";
import type { Phase } from "../../shared/table.ts";

/** Why something cannot be done in each phase. */
export const NOT_NOW: Record<Phase, Reason> = {
  waiting: "not-started",
  starting: "counting-down",
  playing: "under-way",
  paused: "paused",
  over: "over",
};
