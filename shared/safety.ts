// What both sides know about reports and blocks. Free of zod, like table.ts.
import type { Face } from "./faces.ts";

export const REPORT_REASONS = ["name", "cheating", "spoiling"] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** How long a report is kept, unless the host dismisses it sooner. */
export const REPORT_DAYS = 90;

export const MAX_REPORTS_A_DAY = 20;
export const MAX_BLOCKS = 200;

export interface BlockedPlayer {
  readonly playerId: string;
  readonly name: string;
  readonly face: Face;
  readonly bot?: true | undefined;
  readonly blockedAt: number;
}

/** How many guests have reported one player for one reason. */
export interface ReportCount {
  readonly playerId: string;
  /** "Guest" once they are deleted. */
  readonly name: string;
  readonly reason: ReportReason;
  readonly count: number;
}
