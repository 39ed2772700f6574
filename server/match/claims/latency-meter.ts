import { at, clamp, median } from "../../../shared/lists.ts";
import type { Stalls } from "../../platform/stalls.ts";
import { type Link, MAX_ALLOWANCE_MS, MAX_DRAWING_MS } from "./link.ts";

export const SAMPLES_KEPT = 16;
/** For jitter, for sending a press, and for drawing where that is not measured. */
const MARGIN_MS = 50;
/** A round trip this near to the one that is allowed for says that the link has not changed. */
const STEADY_WITHIN_MS = MARGIN_MS / 2;
/**
 * So many round trips in a row, each this much quicker than the median before them, are no jitter: the link has cleared,
 * as it does once a page has loaded. What was measured before then is forgotten.
 */
const CLEARED = { afterPongs: 4, byMs: 15 };
/** A pong this quick came from next door. A client can delay a pong, but never hasten one. */
const NEXT_DOOR_MS = 5;
/** A message that takes this much longer than its pong has come from further off. */
const FURTHER_OFF_MS = 30;

export type Trend = "slower" | "steady" | "quicker";

/** Who seems to answer a connection's pings. Of a client that is itself next door, that cannot be told. */
export type Answerer = "client" | "proxy" | "unknown";

function trendOf(changeMs: number): Trend {
  if (Math.abs(changeMs) <= STEADY_WITHIN_MS) return "steady";
  return changeMs > 0 ? "slower" : "quicker";
}

function percentile(sorted: readonly number[], share: number): number {
  return at(sorted, Math.ceil(share * sorted.length) - 1);
}

function hasCleared(roundTripsMs: readonly number[]): boolean {
  if (roundTripsMs.length <= CLEARED.afterPongs) return false;
  const slowestLately = Math.max(...roundTripsMs.slice(-CLEARED.afterPongs));
  return slowestLately <= median(roundTripsMs.slice(0, -CLEARED.afterPongs)) - CLEARED.byMs;
}

function keep(samples: number[], sample: number): void {
  if (samples.push(sample) > SAMPLES_KEPT) samples.shift();
}

/**
 * Turns one connection's round trips into a Link. Time is passed in.
 *
 * Say pongs take 60 ms, and a page says `painted` 160 ms after a hit was sent. Its device needs 100 ms. The allowance
 * is 60 + 100 + 50 at a casual table. At a competitive one it is 60 + 30 + 50, and the other 70 are unexcused.
 */
export class LatencyMeter {
  /** The pings that are not yet answered, oldest first. */
  private owed: { readonly nonce: number; readonly pingedAt: number }[] = [];
  private roundTripsMs: number[] = [];
  /** Of those round trips. */
  private fastestMs = 0;
  private medianMs = 0;
  private p90Ms = 0;
  private readonly paintTripsMs: number[] = [];
  private joinTripMs = 0;
  /** That ping left together with the word to join, so a busy client is as late with both. */
  private firstRoundTripMs: number | undefined;
  /** Until the first pong, a connection gets the benefit of the doubt. */
  link: Link = { allowanceMs: MAX_ALLOWANCE_MS, medianRoundTripMs: 0 };
  /** The last round trip, against the one that was allowed for until then. */
  trend: Trend = "steady";

  constructor(private readonly maxDrawingMs: number = MAX_DRAWING_MS.competitive) {}

  pinged(nonce: number, now: number): void {
    this.owed.push({ nonce, pingedAt: now });
  }

  /** The round trip. A pong that answers none of our pings measures nothing, and nor does one that spans a stall. */
  ponged(nonce: number, now: number, stalls?: Pick<Stalls, "since">): number | "held-up" | undefined {
    const index = this.owed.findIndex((ping) => ping.nonce === nonce);
    if (index < 0) return undefined;
    const { pingedAt } = at(this.owed, index);
    // A client may answer only the latest of several pings, so earlier ones are no longer owed.
    this.owed = this.owed.slice(index + 1);
    const roundTripMs = now - pingedAt;
    if (stalls?.since(pingedAt)) return "held-up";
    this.firstRoundTripMs ??= roundTripMs;
    this.trend = trendOf(roundTripMs - this.p90Ms);
    keep(this.roundTripsMs, roundTripMs);
    if (this.trend === "quicker" && hasCleared(this.roundTripsMs))
      this.roundTripsMs = this.roundTripsMs.slice(-CLEARED.afterPongs);
    const sorted = this.roundTripsMs.toSorted((a, b) => a - b);
    this.fastestMs = at(sorted, 0);
    this.medianMs = percentile(sorted, 0.5);
    this.p90Ms = percentile(sorted, 0.9);
    this.update();
    return roundTripMs;
  }

  /** From sending a showing, to the page's word that it is on the screen. */
  painted(tripMs: number): void {
    keep(this.paintTripsMs, tripMs);
    this.update();
  }

  /** From the socket's opening to the SDK's word that it has joined, which no proxy can say for it. */
  joined(tripMs: number): void {
    this.joinTripMs = tripMs;
    this.update();
  }

  get isOwedPong(): boolean {
    return this.owed.length > 0;
  }

  get answerer(): Answerer {
    if (this.firstRoundTripMs === undefined) return "unknown";
    if (this.fastestMs > NEXT_DOOR_MS) return "client";
    return this.joinTripMs - this.firstRoundTripMs >= FURTHER_OFF_MS ? "proxy" : "unknown";
  }

  /** A page acknowledges the hit that it is about to claim. The median is for a claim on any other card. */
  private paintTripMs(): number {
    const trips = this.paintTripsMs;
    return trips.length === 0 ? 0 : Math.max(at(trips, -1), median(trips));
  }

  private update(): void {
    if (this.roundTripsMs.length === 0) return;
    const networkMs = this.p90Ms;
    const paintTripMs = this.paintTripMs();
    const forLinkMs = Math.min(MAX_ALLOWANCE_MS, networkMs + MARGIN_MS);
    const drawingMs = clamp(paintTripMs - networkMs, 0, Math.min(this.maxDrawingMs, MAX_ALLOWANCE_MS - forLinkMs));
    // Whoever is next door could feign a proxy, so this earns no allowance, and the doubt has a bound.
    const behindProxyMs = this.answerer === "proxy" ? Math.min(this.joinTripMs, MAX_ALLOWANCE_MS) : 0;
    const allowanceMs = forLinkMs + drawingMs;
    this.link = {
      allowanceMs,
      drawingMs,
      unexcusedMs: Math.max(networkMs, paintTripMs, behindProxyMs) + MARGIN_MS - allowanceMs,
      medianRoundTripMs: Math.min(MAX_ALLOWANCE_MS, this.medianMs),
    };
  }
}
