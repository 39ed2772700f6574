import { mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { performance } from "node:perf_hooks";
import { CompiledQuery, Kysely, sql } from "kysely";
import { now } from "../clock.ts";
import { cannotOpen, cannotOpenPostgres } from "./cannot-open.ts";
import { Checkpointer } from "./checkpointer.ts";
import { migrate, refuseNewerFormat } from "./migrations.ts";
import { type Mood, postgresPools } from "./postgres.ts";
import type { Db, Schema } from "./schema.ts";
import { SqliteConnection, sqliteFault, TransactionalSqliteDialect } from "./sqlite.ts";
import { faultOf, StorageError } from "./storage-error.ts";

export { StorageError };

export const DATABASE_FILE = "nyumba.sqlite";

/** Waiting for a lock stalls every table, so a longer wait counts as a failure, and the write is tried again later. */
const LOCK_WAIT_MS = 20;

/** A commit writes each page that it touches whole, and an action is some 80 bytes. Only a new file takes this. */
const PAGE_BYTES = 1024;

/**
 * How many transactions may be open at once. Each statement waits for a round trip, so one at a time would leave
 * PostgreSQL idle. A caller who needs an order waits for each write.
 */
const LANES = { sqlite: 1, postgres: 4 };
export type Engine = keyof typeof LANES;

/** Connections to PostgreSQL. The urgent ones are a lane each, and two for pings and a cluster's heartbeat. */
export const POOL_SIZES = { reads: 4, urgent: LANES.postgres + 2 };

/** Some 700 pages of moves. */
export const CHECKPOINT_EVERY_COMMITS = 250;
/** A slice writes many pages in one commit. */
const SLICE_CHECKPOINT_PAGES = 200;

/**
 * SQLite starts its log afresh only if no write comes during a checkpoint. So at this length it makes one itself,
 * between two writes, with only as much to copy as the Checkpointer has left.
 */
export const MAX_LOG_PAGES = 10_000;

/** After so many with no rest for the event loop, the next is queued, or bots that never wait would hold the loop up. */
const STATEMENTS_IN_A_ROW = 8;

export type Write = (db: Db) => Promise<unknown>;

interface Pending {
  readonly write: Write;
  readonly needsTransaction: boolean;
  readonly done: () => void;
  readonly failed: (error: unknown) => void;
}

/** The database. Reads go straight to `db`; writes go through `commit`. */
export class Store {
  onCommitted = (_durationMs: number): void => {};
  /** When a write last failed for an outage. */
  lastOutageAt = Number.NEGATIVE_INFINITY;
  private pending: Pending[] = [];
  private readonly flushing = new Set<Promise<void>>();
  private commits = 0;
  private statements = 0;
  private idleMs = 0;
  private closed: Promise<void> | undefined;

  constructor(
    readonly db: Db,
    /** For what must not wait behind visitors' reads: commits, pings and heartbeats. With SQLite it is `db`. */
    readonly urgent: Db,
    readonly engine: Engine,
    /** The connection under `db`, if that is SQLite. */
    private readonly sqlite?: SqliteConnection,
    private readonly checkpointer?: Checkpointer,
  ) {}

  /** Writes that fall due in the same turn of the event loop share a transaction: group commit, with no delay. */
  commit(write: Write): Promise<void> {
    return this.enqueue(write, true);
  }

  /** `commit` for one of a long run of writes all over the database. It keeps SQLite's log short. */
  async commitSlice(write: Write): Promise<void> {
    await this.commit(write);
    if (this.checkpointer && (await pagesToCheckpoint(this.db)) >= SLICE_CHECKPOINT_PAGES) await this.checkpoint();
  }

  /** Like `commit`, at less cost. Resolves with the number of rows that it changed. */
  async commitStatement(text: string, parameters: unknown[]): Promise<number> {
    let changed = this.tryNow(text, parameters);
    if (changed !== undefined) return changed;
    const write: Write = async (db) => {
      changed = Number((await db.executeQuery(CompiledQuery.raw(text, parameters))).numAffectedRows);
    };
    // Alone, it needs no transaction, which saves PostgreSQL two round trips.
    await this.enqueue(write, false);
    return changed ?? 0;
  }

  /** Rejects if the database cannot be reached. */
  async ping(): Promise<void> {
    await sql`select 1`.execute(this.urgent);
  }

  /** Afterwards an SQLite database is whole in its one file. */
  close(): Promise<void> {
    this.closed ??= Promise.all(this.flushing)
      .then(() => this.checkpointer?.close())
      .then(() => this.sqlite && emptyLog(this.db))
      .finally(() => Promise.all([...new Set([this.db, this.urgent])].map((db) => db.destroy())));
    return this.closed;
  }

  /** An idle SQLite needs neither the queue nor Kysely, which took a tenth of a move's CPU. */
  private tryNow(text: string, parameters: unknown[]): number | undefined {
    // Inside another's transaction, the statement would be reported as committed before it is.
    if (!this.sqlite || this.closed || this.sqlite.inTransaction || this.flushing.size > 0) return undefined;
    if (++this.statements % STATEMENTS_IN_A_ROW === 0 && !this.hasLoopRested()) return undefined;
    const startedAt = now();
    try {
      const { changes } = this.sqlite.prepare(text).run(parameters);
      this.noteCommit(startedAt);
      return Number(changes);
    } catch {
      // The queue tries again and reports it, and there all that wait for one lock wait together.
      return undefined;
    }
  }

  /** Since this was last asked. */
  private hasLoopRested(): boolean {
    const before = this.idleMs;
    this.idleMs = performance.nodeTiming.idleTime;
    return this.idleMs > before;
  }

  private noteCommit(startedAt: number): void {
    this.onCommitted(now() - startedAt);
    if (++this.commits % CHECKPOINT_EVERY_COMMITS === 0) void this.checkpoint();
  }

  private async checkpoint(): Promise<void> {
    if (!this.closed) await this.checkpointer?.run();
  }

  private enqueue(write: Write, needsTransaction: boolean): Promise<void> {
    return new Promise((done, failed) => {
      this.pending.push({ write, needsTransaction, done, failed });
      if (this.flushing.size >= LANES[this.engine]) return;
      const lane: Promise<void> = this.flush(() => this.flushing.delete(lane));
      this.flushing.add(lane);
    });
  }

  private async flush(onIdle: () => void): Promise<void> {
    while (this.pending.length > 0) {
      await new Promise(setImmediate);
      if (this.pending.length > 0) await this.transact(this.pending.splice(0));
    }
    onIdle();
  }

  private async transact(batch: readonly Pending[]): Promise<void> {
    const startedAt = now();
    let current: Pending | undefined;
    const writeAll = async (db: Db): Promise<void> => {
      for (current of batch) await current.write(db);
      current = undefined;
    };
    try {
      const isBare = batch.length === 1 && !batch[0]?.needsTransaction;
      await (isBare ? writeAll(this.urgent) : this.urgent.transaction().execute(writeAll));
      this.noteCommit(startedAt);
      for (const { done } of batch) done();
    } catch (cause) {
      const fault = this.sqlite ? sqliteFault(cause) : faultOf(cause);
      if (fault !== "refused") this.lastOutageAt = now();
      // One bad write must not take the others with it: they go back to the head of the queue.
      const guilty = current && fault !== "unavailable" ? [current] : batch;
      this.pending.unshift(...batch.filter((pending) => !guilty.includes(pending)));
      for (const { failed } of guilty) failed(new StorageError("The database did not take a write", fault, cause));
    }
  }
}

/** 0 if that cannot be told just now. */
async function pagesToCheckpoint(db: Db): Promise<number> {
  const query = sql<{ log: number; checkpointed: number }>`pragma wal_checkpoint(noop)`;
  const [row] = (await query.execute(db).catch(() => undefined))?.rows ?? [];
  return row ? row.log - row.checkpointed : 0;
}

/** Empties the -wal file into the database. It waits for no other program, since waiting would lock out its writes. */
async function emptyLog(db: Db): Promise<void> {
  await sql`pragma busy_timeout = 0`.execute(db);
  await sql`pragma wal_checkpoint(truncate)`.execute(db);
}

export function sqliteFileIn(dataDir: string): string {
  return resolve(dataDir, DATABASE_FILE);
}

export function connectSqlite(file: string, lockWaitMs: number): Db {
  const database = async (): Promise<SqliteConnection> => new SqliteConnection(file, lockWaitMs);
  return new Kysely<Schema>({ dialect: new TransactionalSqliteDialect({ database }) });
}

export async function openStore(dataDir: string, lockWaitMs = LOCK_WAIT_MS): Promise<Store> {
  const file = sqliteFileIn(dataDir);
  let db: Db | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const database = new SqliteConnection(file, lockWaitMs);
    db = new Kysely<Schema>({ dialect: new TransactionalSqliteDialect({ database }) });
    await refuseNewerFormat(db);
    await sql.raw(`pragma page_size = ${PAGE_BYTES}`).execute(db);
    await sql`pragma journal_mode = wal`.execute(db);
    await sql`pragma synchronous = normal`.execute(db);
    await sql.raw(`pragma wal_autocheckpoint = ${MAX_LOG_PAGES}`).execute(db);
    await migrate(db);
    return new Store(db, db, "sqlite", database, new Checkpointer(file));
  } catch (error) {
    await db?.destroy();
    throw cannotOpen(`the database ${file} (DATA_DIR)`, error);
  }
}

export async function openPostgresStore(url: string, mood: Mood = "prompt"): Promise<Store> {
  const migrating = new Kysely<Schema>({ dialect: postgresPools(url, "patient")(1) });
  try {
    await refuseNewerFormat(migrating);
    await migrate(migrating);
    const pool = postgresPools(url, mood);
    const connect = (size: number): Db => new Kysely<Schema>({ dialect: pool(size) });
    return new Store(connect(POOL_SIZES.reads), connect(POOL_SIZES.urgent), "postgres");
  } catch (error) {
    throw cannotOpenPostgres(error);
  } finally {
    await migrating.destroy();
  }
}
