import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Store, Write } from "../store/store.ts";

const RETRY_MS = 500;

/** A table's lease, or the store itself where no other writer can exist. */
export type Committer = Pick<Store, "commit">;

/** One table's writes, in order. A write that fails is tried until it succeeds, and holds up the rest. */
export class TableWriter {
  private queue: Promise<void> = Promise.resolve();
  private isStopped = false;
  isFailing = false;

  constructor(
    private readonly code: string,
    private readonly committer: Committer,
    private readonly log: Logger,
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
        await this.committer.commit(write);
        this.setFailing(false);
        return;
      } catch (error) {
        if (!this.isFailing) this.log.error({ table: this.code, err: error }, "Cannot save; the table pauses");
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
