import { setTimeout as sleep } from "node:timers/promises";
import type { Services } from "../services.ts";
import type { Write } from "../store/store.ts";

const RETRY_MS = 500;

/** One table's writes, in order. A write that fails is tried until it succeeds, and holds up the rest. */
export class TableWriter {
  private queue: Promise<void> = Promise.resolve();
  private isStopped = false;
  isFailing = false;

  constructor(
    private readonly code: string,
    private readonly services: Services,
    private readonly onHealthChange: () => void,
  ) {}

  /** Resolves once the write is committed, or has been given up after `stop`. */
  write(write: Write): Promise<void> {
    this.queue = this.queue.then(() => this.insist(write));
    return this.queue;
  }

  /** What is queued gets one more try. */
  stop(): Promise<void> {
    this.isStopped = true;
    return this.queue;
  }

  private async insist(write: Write): Promise<void> {
    // Nothing may be written after a write that was given up.
    while (!(this.isStopped && this.isFailing)) {
      try {
        await this.services.store.commit(write);
        this.setFailing(false);
        return;
      } catch (error) {
        if (!this.isFailing) this.services.log.error({ table: this.code, err: error }, "Cannot save; the table pauses");
        this.setFailing(true);
        if (!this.isStopped) await sleep(RETRY_MS);
      }
    }
  }

  private setFailing(isFailing: boolean): void {
    if (this.isFailing === isFailing) return;
    this.isFailing = isFailing;
    this.onHealthChange();
  }
}
