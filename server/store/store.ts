import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { Kysely, sql } from "kysely";
import { OperatorError } from "../errors.ts";
import { migrate, refuseNewerFormat } from "./migrations.ts";
import type { Db, Schema } from "./schema.ts";
import { LibsqlDialect } from "./sqlite.ts";

export const DATABASE_FILE = "nyumba.sqlite";

/** Waiting for a lock stalls every table, so a longer wait counts as a failure, and the write is tried again later. */
const LOCK_WAIT_MS = 20;

export type Write = (db: Db) => Promise<unknown>;

interface Pending {
  readonly write: Write;
  readonly done: () => void;
  readonly failed: (error: unknown) => void;
}

/** A write that the database did not take. Nothing of it was stored. */
export class StorageError extends Error {}

/** The database. Reads go straight to `db`; writes go through `commit`. */
export class Store {
  private pending: Pending[] = [];
  private flushing: Promise<void> | undefined;

  constructor(readonly db: Db) {}

  /** Writes that fall due in the same turn of the event loop share a transaction; none waits for company. */
  commit(write: Write): Promise<void> {
    return new Promise((done, failed) => {
      this.pending.push({ write, done, failed });
      this.flushing ??= this.flush();
    });
  }

  async close(): Promise<void> {
    await this.flushing;
    await this.db.destroy();
  }

  private async flush(): Promise<void> {
    while (this.pending.length > 0) {
      await new Promise(setImmediate);
      await this.transact(this.pending.splice(0));
    }
    this.flushing = undefined;
  }

  private async transact(batch: readonly Pending[]): Promise<void> {
    let current: Pending | undefined;
    try {
      await this.db.transaction().execute(async (transaction) => {
        for (current of batch) await current.write(transaction);
        current = undefined;
      });
      for (const { done } of batch) done();
    } catch (cause) {
      // One bad write must not take the others with it: they go back to the head of the queue.
      const guilty = current ? [current] : batch;
      this.pending.unshift(...batch.filter((pending) => !guilty.includes(pending)));
      for (const { failed } of guilty) failed(new StorageError("The database did not take a write", { cause }));
    }
  }
}

export async function openStore(dataDir: string, lockWaitMs = LOCK_WAIT_MS): Promise<Store> {
  const file = resolve(join(dataDir, DATABASE_FILE));
  const db = new Kysely<Schema>({ dialect: new LibsqlDialect(file, lockWaitMs) });
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    await refuseNewerFormat(db);
    await sql`pragma journal_mode = wal`.execute(db);
    await sql`pragma synchronous = normal`.execute(db);
    await migrate(db);
    return new Store(db);
  } catch (error) {
    await db.destroy();
    if (error instanceof OperatorError || !(error instanceof Error)) throw error;
    throw new OperatorError(`Cannot open the database ${file} (DATA_DIR): ${error.message}`);
  }
}
