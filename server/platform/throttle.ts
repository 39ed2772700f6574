import { now } from "./clock.ts";

/** Spaces out the work that is done for each key, evenly and in order of asking. It delays, and never refuses. */
export class Throttle {
  /** When the work that each key has had so far will have been paid for. */
  private readonly paidAt = new Map<string, number>();
  private sweptAt = 0;

  /** A key that has been quiet may have a whole second's share at once. */
  constructor(private readonly perSecond: number) {}

  /** Counts one piece of work, and returns the time before which the next must not be done. */
  take(key: string): number {
    const time = now();
    if (time > this.sweptAt + 60_000) this.sweep(time);
    const paidAt = Math.max(this.paidAt.get(key) ?? 0, time) + 1000 / this.perSecond;
    this.paidAt.set(key, paidAt);
    return paidAt - 1000;
  }

  private sweep(time: number): void {
    this.sweptAt = time;
    for (const [key, paidAt] of this.paidAt) if (paidAt < time) this.paidAt.delete(key);
  }
}
