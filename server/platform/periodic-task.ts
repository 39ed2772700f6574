import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";

/** Something done at intervals, never twice at once. A run of failures is logged once. */
export class PeriodicTask {
  private readonly stopping = new AbortController();
  private readonly finished: Promise<void>;

  constructor(
    private readonly name: string,
    private readonly everyMs: number,
    private readonly log: Logger,
    private readonly task: () => Promise<unknown>,
  ) {
    this.finished = this.repeat();
  }

  /** Resolves when the task is no longer running. */
  stop(): Promise<void> {
    this.stopping.abort();
    return this.finished;
  }

  private async repeat(): Promise<void> {
    let isFailing = false;
    while (await sleep(this.everyMs, true, { signal: this.stopping.signal, ref: false }).catch(() => false)) {
      try {
        await this.task();
        if (isFailing) this.log.info({ task: this.name }, "A periodic task works again");
        isFailing = false;
      } catch (err) {
        if (!isFailing) this.log.warn({ task: this.name, err }, "A periodic task failed, and will be tried again");
        isFailing = true;
      }
    }
  }
}
