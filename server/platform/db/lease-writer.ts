import type { Logger } from "pino";
import type { Lease, LeasedInsert } from "./lease.ts";
import { OrderedWriter } from "./ordered-writer.ts";
import type { Write } from "./store.ts";

/** The writes under one table's lease. */
export class LeaseWriter extends OrderedWriter {
  constructor(
    readonly lease: Lease,
    log: Logger,
    onHealthChange: () => void,
    onGivenUp: (error: Error) => void,
  ) {
    super(lease.code, log, onHealthChange, onGivenUp);
  }

  write(write: Write): Promise<void> {
    return this.enqueue(() => this.lease.commit(write));
  }

  /** The same, for a single row. */
  insert(statement: LeasedInsert, values: readonly (string | number)[]): Promise<void> {
    return this.enqueue(() => this.lease.insert(statement, values));
  }
}
