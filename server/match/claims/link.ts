import { clamp } from "../../../shared/lists.ts";

export const MAX_ALLOWANCE_MS = 400;
/** The most that is allowed for a slow device. A page can lie about that, so it is little where results are kept. */
export const MAX_DRAWING_MS = { casual: 150, competitive: 30 } as const;

/** What the server has measured of one connection. */
export interface Link {
  /** The most time that a claim may be excused for the network and the device. */
  readonly allowanceMs: number;
  readonly medianRoundTripMs: number;
  /** The part of the allowance that is for a slow device. */
  readonly drawingMs?: number;
  /** Delay that was measured, and is not in the allowance. It counts only for fair play. */
  readonly unexcusedMs?: number;
}

/** A bot's. */
export const NO_DELAY: Link = { allowanceMs: 0, medianRoundTripMs: 0 };

/** The server's timestamps decide: the client's figure only picks a point inside what they allow. */
export function creditedMs(elapsedMs: number, reportedMs: number | undefined, link: Link): number {
  const wanted = reportedMs ?? elapsedMs - link.medianRoundTripMs;
  return Math.max(0, clamp(wanted, elapsedMs - link.allowanceMs, elapsedMs));
}

/**
 * How much slower a reported time is than the quickest that the link can explain. The caps on the allowance are left
 * out, or every honest report from very far away, or from a very slow device, would look too quick.
 */
export function slackMs(elapsedMs: number, reportedMs: number | undefined, link: Link): number | undefined {
  if (reportedMs === undefined) return undefined;
  const quickestMs = elapsedMs - link.allowanceMs - (link.unexcusedMs ?? 0);
  return Math.round(clamp(reportedMs - quickestMs, -MAX_ALLOWANCE_MS, MAX_ALLOWANCE_MS));
}
