import { at } from "../../../shared/lists.ts";
import type { Stalls } from "../../platform/stalls.ts";
import { type Link, MAX_ALLOWANCE_MS } from "./link.ts";

export const SAMPLES_KEPT = 16;
/** For the time that a page takes to draw a card, and to send a press. */
const MARGIN_MS = 50;
/** A round trip this near to the one that is allowed for says that the link has not changed. */
const STEADY_WITHIN_MS = MARGIN_MS / 2;

export type Trend = "slower" | "steady" | "quicker";

function trendOf(changeMs: number): Trend {
  if (Math.abs(changeMs) <= STEADY_WITHIN_MS) return "steady";
  return changeMs > 0 ? "slower" : "quicker";
}

/** Turns one connection's pings and pongs into a Link. Time is passed in. */
export class LatencyMeter {
  private readonly pingedAt = new Map<string, number>();
  private readonly roundTripsMs: number[] = [];
  /** Until the first pong, a connection gets the benefit of the doubt. */
  link: Link = { allowanceMs: MAX_ALLOWANCE_MS, medianRoundTripMs: 0 };
  /** The last round trip, against the one that is allowed for. */
  trend: Trend = "steady";

  pinged(nonce: string, now: number): void {
    this.pingedAt.set(nonce, now);
  }

  /** The round trip. A pong that answers none of our pings measures nothing, and nor does one that spans a stall. */
  ponged(nonce: string, now: number, stalls?: Pick<Stalls, "since">): number | "held-up" | undefined {
    const pingedAt = this.pingedAt.get(nonce);
    if (pingedAt === undefined) return undefined;
    // A client may answer only the latest of several pings, so earlier ones are no longer owed.
    for (const earlier of this.pingedAt.keys()) {
      this.pingedAt.delete(earlier);
      if (earlier === nonce) break;
    }
    const roundTripMs = now - pingedAt;
    if (stalls?.since(pingedAt)) return "held-up";
    this.roundTripsMs.push(roundTripMs);
    if (this.roundTripsMs.length > SAMPLES_KEPT) this.roundTripsMs.shift();
    const sorted = this.roundTripsMs.toSorted((a, b) => a - b);
    const percentile = (share: number): number => at(sorted, Math.ceil(share * sorted.length) - 1);
    const neededMs = percentile(0.9) + MARGIN_MS;
    this.link = {
      allowanceMs: Math.min(MAX_ALLOWANCE_MS, neededMs),
      unexcusedMs: Math.max(0, neededMs - MAX_ALLOWANCE_MS),
      medianRoundTripMs: Math.min(MAX_ALLOWANCE_MS, percentile(0.5)),
    };
    this.trend = trendOf(roundTripMs - percentile(0.9));
    return roundTripMs;
  }

  get isOwedPong(): boolean {
    return this.pingedAt.size > 0;
  }
}
