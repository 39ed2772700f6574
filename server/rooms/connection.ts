import { randomUUID } from "node:crypto";
import type { WebSocket } from "ws";
import type { LinkQuality } from "../../shared/table.ts";
import { now } from "../alarm.ts";
import { LatencyMeter } from "../claims/latency-meter.ts";
import type { Link } from "../claims/link.ts";

/** The fewest of which the 90th percentile leaves out the slowest. */
const BURST_PINGS = 10;
const BURST_EVERY_MS = 80;
const PING_EVERY_MS = 2000;
/** With the ping interval, a socket that died without closing is noticed within 8 s. */
const MAX_SILENCE_MS = 5000;
export const MAX_MESSAGES_PER_SECOND = 100;

export function qualityOf({ allowanceMs }: Link): LinkQuality {
  if (allowanceMs < 200) return "good";
  return allowanceMs < 350 ? "fair" : "poor";
}

export interface ConnectionListener {
  qualityChanged(): void;
  ponged?(roundTripMs: number): void;
  flooded(): void;
}

/**
 * Watches one socket: its delay, whether it is alive, and how much it sends. Ping frames are answered by the
 * browser itself, so a page's scripts cannot delay them.
 */
export class Connection {
  private readonly meter = new LatencyMeter();
  private timer: NodeJS.Timeout | undefined;
  private burstLeft = BURST_PINGS;
  private secondEndsAt = 0;
  private messagesThisSecond = 0;
  quality: LinkQuality = "good";

  constructor(
    private readonly socket: WebSocket,
    private readonly listener: ConnectionListener,
  ) {
    socket.on("pong", (nonce) => this.measure(nonce.toString()));
    socket.on("message", () => this.count());
    socket.once("close", () => clearTimeout(this.timer));
    this.ping();
  }

  get link(): Link {
    return this.meter.link;
  }

  private ping(): void {
    if (this.socket.readyState === this.socket.CLOSED) return;
    if (this.meter.silenceMs(now()) > MAX_SILENCE_MS) {
      this.socket.terminate();
      return;
    }
    const nonce = randomUUID().slice(0, 8);
    this.meter.pinged(nonce, now());
    this.socket.ping(nonce);
    this.timer = setTimeout(() => this.ping(), --this.burstLeft > 0 ? BURST_EVERY_MS : PING_EVERY_MS);
  }

  private measure(nonce: string): void {
    const roundTripMs = this.meter.ponged(nonce, now());
    if (roundTripMs !== undefined) this.listener.ponged?.(roundTripMs);
    const quality = qualityOf(this.link);
    if (quality === this.quality) return;
    this.quality = quality;
    this.listener.qualityChanged();
  }

  private count(): void {
    if (now() >= this.secondEndsAt) {
      this.secondEndsAt = now() + 1000;
      this.messagesThisSecond = 0;
    }
    if (++this.messagesThisSecond === MAX_MESSAGES_PER_SECOND + 1) this.listener.flooded();
  }
}
