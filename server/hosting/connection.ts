import { randomInt } from "node:crypto";
import type { Socket } from "node:net";
import { type Client, ClientState } from "@colyseus/core";
import type { WebSocket } from "ws";
import type { LinkQuality } from "../../shared/table.ts";
import { type Answerer, LatencyMeter, type Trend } from "../match/claims/latency-meter.ts";
import type { Link } from "../match/claims/link.ts";
import { NEVER, now } from "../platform/clock.ts";
import { divertSends, socketOf, streamOf } from "../platform/colyseus-internals.ts";
import { ADDRESS_MESSAGES_PER_SECOND, type MessageMeter } from "../platform/message-meter.ts";
import { stalls } from "../platform/stalls.ts";
import { appendFrame, OPCODES } from "./frames.ts";

/** The fewest of which the 90th percentile leaves out the slowest. */
const BURST_PINGS = 10;
const BURST_EVERY_MS = 80;
/** Too many to guess, within the limit on messages. */
const NONCE_BYTES = 3;
/**
 * From the last word on a socket to the next ping. A slower link is asked again at once, since one slow pong does not
 * tell a spike from a change.
 */
const REST_MS: Record<Trend | "held-up", number> = { slower: 250, steady: 4500, quicker: 2000, "held-up": 2000 };
/** For this long after a steady pong, any message shows that the socket is alive, and puts the next ping off. */
const TRUSTED_MS = 10_000;
/** A ping may go this much early, to share a write with a patch. */
const EARLY_MS = 1000;
/** With the longest rest, a socket that died without closing is noticed within 9.5 s. */
export const MAX_SILENCE_MS = 5000;
/** From the socket's opening to the SDK's word that it has joined. */
export const MAX_JOINING_MS = 15_000;
export const MAX_MESSAGES_PER_SECOND = 100;
/** Once its address has used up its share of a second. Only the busy sockets go, and not everyone at that address. */
const CROWDED_MESSAGES_PER_SECOND = 5;
/** What may wait for a client beyond the system's own socket buffer. */
export const MAX_BACKLOG_BYTES = 64 * 1024;

const FLOODED = `The limit is ${MAX_MESSAGES_PER_SECOND} messages a second.`;
const CROWDED = `The limit is ${ADDRESS_MESSAGES_PER_SECOND} messages a second from one address.`;

/** Of the network alone. */
export function qualityOf({ allowanceMs, drawingMs = 0 }: Link): LinkQuality {
  const forLinkMs = allowanceMs - drawingMs;
  if (forLinkMs < 200) return "good";
  return forLinkMs < 350 ? "fair" : "poor";
}

function tripSince(time: number): number {
  return now() - time - stalls.since(time);
}

export interface ConnectionListener {
  qualityChanged?(): void;
  ponged?(roundTripMs: number): void;
  /** After each pong from the end of the opening burst on. `peer` is the address at the socket's other end. */
  answered?(answerer: Answerer, peer: string, client: Client): void;
  flooded(reason: string, client: Client): void;
}

/**
 * Watches one socket: its delay, whether it is alive and reading, and how much it sends. Ping frames are answered by
 * the browser itself, so a page's scripts cannot delay them.
 */
export class Connection {
  private readonly meter: LatencyMeter;
  private readonly socket: WebSocket;
  private readonly stream: Socket;
  private readonly openedAt = now();
  private timer: NodeJS.Timeout | undefined;
  private burstLeft = BURST_PINGS;
  private mayPingFrom = NEVER;
  private trustedUntil = 0;
  private secondEndsAt = this.openedAt + 1000;
  /** The SDK's word that it has joined is not the player's message. */
  private messagesThisSecond = -1;
  private hasSpoken = false;
  private hasFlooded = false;
  /** The bytes of the frames that will leave in one write. */
  private gathered: number[] | undefined;
  quality: LinkQuality = "good";

  constructor(
    private readonly client: Client,
    private readonly messages: MessageMeter,
    private readonly listener: ConnectionListener,
    maxDrawingMs?: number,
  ) {
    this.meter = new LatencyMeter(maxDrawingMs);
    this.socket = socketOf(client);
    this.stream = streamOf(this.socket);
    this.socket.on("pong", (payload) =>
      this.measure(payload.length === NONCE_BYTES ? payload.readUIntBE(0, NONCE_BYTES) : -1),
    );
    this.socket.on("message", () => this.hear()).on("ping", () => this.count());
    this.socket.on("close", () => clearTimeout(this.timer));
    divertSends(client, (payload) => this.send(payload));
    this.ping();
  }

  get link(): Link {
    return this.meter.link;
  }

  /** The page says that what was sent at that time is on its screen. */
  painted(sentAt: number): void {
    this.meter.painted(tripSince(sentAt));
  }

  /** Until `release`, whatever is sent is gathered into one write, behind a ping if one is nearly due. */
  gather(): void {
    this.gathered = [];
    if (now() >= this.mayPingFrom) this.ping();
  }

  release(): void {
    const { gathered } = this;
    this.gathered = undefined;
    if (gathered?.length) this.write(gathered);
  }

  private write(frames: readonly number[]): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.stream.write(Buffer.from(frames));
    this.limitBacklog();
  }

  private send(payload: Uint8Array): void {
    if (this.gathered) {
      appendFrame(this.gathered, OPCODES.binary, payload);
      return;
    }
    // A copy, since Colyseus writes each patch over the last while this one may still be waiting.
    this.socket.send(Buffer.from(payload));
    this.limitBacklog();
  }

  private limitBacklog(): void {
    if (this.stream.writableLength > MAX_BACKLOG_BYTES) this.socket.terminate();
  }

  private ping(): void {
    if (this.socket.readyState === this.socket.CLOSED) return;
    if (this.client.state !== ClientState.JOINED && now() > this.openedAt + MAX_JOINING_MS) {
      this.socket.terminate();
      return;
    }
    const nonce = randomInt(256 ** NONCE_BYTES);
    const frames = this.gathered ?? [];
    this.meter.pinged(nonce, now());
    appendFrame(frames, OPCODES.ping, [nonce >> 16, (nonce >> 8) & 0xff, nonce & 0xff]);
    if (!this.gathered) this.write(frames);
    this.mayPingFrom = NEVER;
    this.trustedUntil = 0;
    if (--this.burstLeft > 0) this.after(BURST_EVERY_MS, () => this.ping());
    else this.awaitPong(now());
  }

  /** The pong may be waiting behind a stall of our own. */
  private awaitPong(pingedAt: number): void {
    const leftMs = pingedAt + MAX_SILENCE_MS + stalls.since(pingedAt) - now();
    if (leftMs > 0) this.after(Math.ceil(leftMs), () => this.awaitPong(pingedAt));
    else this.socket.terminate();
  }

  private measure(nonce: number): void {
    const roundTripMs = this.meter.ponged(nonce, now(), stalls);
    if (roundTripMs === undefined) {
      this.count();
      return;
    }
    if (this.burstLeft <= 0 && !this.meter.isOwedPong)
      this.rest(roundTripMs === "held-up" ? roundTripMs : this.meter.trend);
    if (roundTripMs === "held-up") return;
    this.listener.ponged?.(roundTripMs);
    if (this.burstLeft <= 0)
      this.listener.answered?.(this.meter.answerer, this.stream.remoteAddress ?? "", this.client);
    const quality = qualityOf(this.link);
    if (quality === this.quality) return;
    this.quality = quality;
    this.listener.qualityChanged?.();
  }

  private rest(trend: keyof typeof REST_MS): void {
    if (trend === "steady") this.trustedUntil = now() + TRUSTED_MS;
    this.mayPingFrom = now() + REST_MS[trend] - EARLY_MS;
    this.after(REST_MS[trend], () => this.ping());
  }

  private hear(): void {
    if (!this.hasSpoken) this.meter.joined(tripSince(this.openedAt));
    this.hasSpoken = true;
    this.count();
    if (now() >= this.trustedUntil) return;
    this.mayPingFrom = now() + REST_MS.steady - EARLY_MS;
    this.timer?.refresh();
  }

  private after(delayMs: number, task: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(task, delayMs);
  }

  private count(): void {
    if (now() >= this.secondEndsAt) {
      // What was sent during a stall is all read at its end.
      const backlog = (MAX_MESSAGES_PER_SECOND * stalls.heldUpReading(this.secondEndsAt - 1000)) / 1000;
      this.secondEndsAt = now() + 1000;
      this.messagesThisSecond = -Math.floor(backlog);
    }
    const isCrowded = this.messages.count(this.stream);
    const most = isCrowded ? CROWDED_MESSAGES_PER_SECOND : MAX_MESSAGES_PER_SECOND;
    if (++this.messagesThisSecond <= most || this.hasFlooded) return;
    this.hasFlooded = true;
    this.listener.flooded(isCrowded ? CROWDED : FLOODED, this.client);
  }
}
