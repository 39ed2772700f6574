/** Milliseconds on a monotonic clock, which setting the date cannot move. */
export function now(): number {
  return performance.now();
}

export const DAY_MS = 24 * 60 * 60 * 1000;

export const NEVER = Number.POSITIVE_INFINITY;

/** Something to do at a time. */
export interface Due {
  readonly at: number;
  readonly run: () => void;
}

/**
 * One timer for a whole agenda. The agenda is worked out anew from the owner's state after every change,
 * so no timer is ever left over from a state that has passed.
 */
export class Alarm {
  private timer: NodeJS.Timeout | undefined;
  private isRunning = false;
  private isStopped = false;

  constructor(
    private readonly agenda: () => readonly Due[],
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Runs what is due, earliest first, and sleeps until the next item. */
  check(): void {
    if (this.isRunning) return;
    this.isRunning = true;
    clearTimeout(this.timer);
    try {
      let next = this.earliest();
      for (; next && next.at <= now(); next = this.earliest()) next.run();
      if (next) this.timer = setTimeout(() => this.check(), Math.ceil(next.at - now()));
    } catch (error) {
      this.onError(error);
    } finally {
      this.isRunning = false;
    }
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  private earliest(): Due | undefined {
    if (this.isStopped) return undefined;
    let earliest: Due | undefined;
    for (const due of this.agenda()) if (due.at < (earliest?.at ?? NEVER)) earliest = due;
    return earliest;
  }
}
