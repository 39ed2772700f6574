// Notes when the event loop was held up, so that the delay is charged to the server and not to a player.
import { now } from "./clock.ts";

export const BEAT_MS = 20;
/** A heartbeat that is no later than this is ordinary work, which each link's margin covers. */
const TOLERATED_MS = 20;
/** Longer than any clock that is put off. */
const KEPT_MS = 10 * 60_000;

/** From when a heartbeat was due, until the sockets had been read again. It began up to one beat earlier. */
interface Stall {
  readonly from: number;
  readonly to: number;
}

export interface Stalls {
  /** For how long the server has been stalled since that time. */
  since(time: number): number;
  /** For how long what was sent at that time may have been kept from leaving. */
  heldUpSending(sentAt: number): number;
  /** For how long what is being read now may have waited in its socket, counting from `notBefore` at the earliest. */
  heldUpReading(notBefore: number): number;
}

class StallMonitor implements Stalls {
  private past: Stall[] = [];
  private beatDueAt = Number.POSITIVE_INFINITY;
  private timer: NodeJS.Timeout | undefined;

  start(): void {
    this.beatDueAt = now() + BEAT_MS;
    this.timer = setTimeout(() => this.beat(), BEAT_MS).unref();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.beatDueAt = Number.POSITIVE_INFINITY;
    this.past = [];
  }

  since(time: number): number {
    return this.endedAfter(time).reduce((total, { from, to }) => total + to - Math.max(from, time), 0);
  }

  heldUpSending(sentAt: number): number {
    const [next] = this.endedAfter(sentAt);
    return next && next.from - BEAT_MS <= sentAt ? next.to - sentAt : 0;
  }

  heldUpReading(notBefore: number): number {
    // What came while the backlog was being read is read a moment after the stall.
    const [stall] = this.endedAfter(Math.max(notBefore, now() - BEAT_MS));
    return stall ? now() - Math.max(stall.from - BEAT_MS, notBefore) : 0;
  }

  /** A stall that the heartbeat has not yet recorded. */
  private get present(): Stall | undefined {
    const time = now();
    return time - this.beatDueAt > TOLERATED_MS ? { from: this.beatDueAt, to: time } : undefined;
  }

  /** Oldest first. */
  private endedAfter(time: number): Stall[] {
    const { present, past } = this;
    const stalls = past.slice(past.findLastIndex(({ to }) => to <= time) + 1);
    if (present && present.to > time) stalls.push(present);
    return stalls;
  }

  private beat(): void {
    // Node runs overdue timers before it reads its sockets. The stall lasts until it has, and so do the delays.
    if (this.present) setImmediate(() => this.timer && this.record());
    else this.rest();
  }

  private record(): void {
    this.past = this.endedAfter(now() - KEPT_MS);
    this.rest();
  }

  private rest(): void {
    this.beatDueAt = now() + BEAT_MS;
    this.timer?.refresh();
  }
}

/** A process has one event loop. While this is not started, nothing counts as a stall. */
export const stalls = new StallMonitor();
