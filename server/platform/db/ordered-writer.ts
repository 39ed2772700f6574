import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { reasonOf } from "../errors.ts";
import { faultOf } from "./storage-error.ts";

const RETRY_MS = 500;
/** About a minute, in which an operator can undo a mistake at no cost to any match. */
export const MAX_REFUSALS = 120;

/**
 * One room's writes, in order. A write that fails is tried again, and holds up the rest: through an outage
 * of any length, and otherwise until it has been refused MAX_REFUSALS times.
 */
export class OrderedWriter {
  private queue: Promise<void> = Promise.resolve();
  private isStopped = false;
  /** Goes up when a write is given up, which drops all that were queued behind it. */
  private generation = 0;
  isFailing = false;

  constructor(
    /** Names the room in the log. */
    private readonly code: string,
    private readonly log: Logger,
    private readonly onHealthChange: () => void,
    /** Called before the write resolves. It must stop whatever would take the write for stored. */
    private readonly onGivenUp: (error: Error) => void,
  ) {}

  /** Resolves when all that is queued has been committed or given up. */
  drain(): Promise<void> {
    return this.queue;
  }

  /** What is queued gets one more try. */
  stop(): Promise<void> {
    this.isStopped = true;
    return this.queue;
  }

  /** Resolves once the write is committed, or has been given up. */
  enqueue(commit: () => Promise<void>): Promise<void> {
    const { generation } = this;
    this.queue = this.queue.then(() => (generation === this.generation ? this.insist(commit) : undefined));
    return this.queue;
  }

  private async insist(commit: () => Promise<void>): Promise<void> {
    let refusals = 0;
    // Nothing may be written after a write that was given up.
    while (!(this.isStopped && this.isFailing)) {
      try {
        await commit();
        this.setFailing(false);
        return;
      } catch (error) {
        if (faultOf(error) === "refused" && ++refusals === MAX_REFUSALS && !this.isStopped) return this.giveUp(error);
        if (!this.isFailing) this.log.error({ table: this.code, err: error }, "Cannot save; the table pauses");
        this.setFailing(true);
        if (!this.isStopped) await sleep(RETRY_MS);
      }
    }
  }

  /** The owner may then make a last write of its own, so the writer no longer counts as failing. */
  private giveUp(error: unknown): void {
    this.generation++;
    this.isFailing = false;
    this.onGivenUp(new Error(`The database keeps refusing a write: ${reasonOf(error)}`));
  }

  private setFailing(isFailing: boolean): void {
    if (this.isFailing === isFailing) return;
    this.isFailing = isFailing;
    this.onHealthChange();
  }
}
