import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import type { Lease, LeasedInsert } from "./lease.ts";
import type { Write } from "./store.ts";

const RETRY_MS = 500;

/** The writes under one lease, in order. A write that fails is tried until it succeeds, and holds up the rest. */
export class LeaseWriter {
  private queue: Promise<void> = Promise.resolve();
  private isStopped = false;
  isFailing = false;

  constructor(
    readonly lease: Lease,
    private readonly log: Logger,
    private readonly onHealthChange: () => void,
  ) {}

  /** Resolves once the write is committed, or has been given up after `stop`. */
  write(write: Write): Promise<void> {
    return this.enqueue(() => this.lease.commit(write));
  }

  /** The same, for a single row. */
  insert(statement: LeasedInsert, values: readonly (string | number)[]): Promise<void> {
    return this.enqueue(() => this.lease.insert(statement, values));
  }

  /** What is queued gets one more try. */
  stop(): Promise<void> {
    this.isStopped = true;
    return this.queue;
  }

  private enqueue(commit: () => Promise<void>): Promise<void> {
    this.queue = this.queue.then(() => this.insist(commit));
    return this.queue;
  }

  private async insist(commit: () => Promise<void>): Promise<void> {
    // Nothing may be written after a write that was given up.
    while (!(this.isStopped && this.isFailing)) {
      try {
        await commit();
        this.setFailing(false);
        return;
      } catch (error) {
        if (!this.isFailing) this.log.error({ table: this.lease.code, err: error }, "Cannot save; the table pauses");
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
