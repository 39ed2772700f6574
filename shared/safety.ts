// What both sides know about reports and blocks. Free of zod, like table.ts.

export const REPORT_REASONS = ["name", "cheating", "spoiling"] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** How long a report is kept, unless the host dismisses it sooner. */
export const REPORT_DAYS = 90;

/** How many guests have reported one player for one reason. */
export interface ReportCount {
  readonly playerId: string;
  /** "Guest" once they are deleted. */
  readonly name: string;
  readonly reason: ReportReason;
  readonly count: number;
}
