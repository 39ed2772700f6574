// Kysely over the `node:sqlite` API. Node 20 lacks that module, so it comes from a package.
import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";
import { type DialectAdapter, SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import { reasonOf } from "../errors.ts";
import type { Fault } from "./storage-error.ts";

const STATEMENTS_KEPT = 200;

/** By SQLite's fixed words for each result code, because the driver leaves the code off a query's error. */
const OUTAGES = new Map<string, Fault>([
  ["database is locked", "locked"],
  ["locking protocol", "locked"],
  ["database or disk is full", "unavailable"],
  ["disk I/O error", "unavailable"],
  ["attempt to write a readonly database", "unavailable"],
  ["unable to open database file", "unavailable"],
  ["out of memory", "unavailable"],
]);

export function sqliteFault(error: unknown): Fault {
  return OUTAGES.get(reasonOf(error)) ?? "refused";
}

/** The driver would cut text at a NUL, store NaN as null, and take an object for named parameters. */
function checked(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => {
    if (value === null || Number.isFinite(value) || (typeof value === "string" && !value.includes("\0"))) return value;
    throw new TypeError(`Only finite numbers, text without NUL and null can be stored, not this ${typeof value}`);
  });
}

export class SqliteConnection implements SqliteDatabase {
  private readonly database: DatabaseSyncInstance;
  private readonly statements = new Map<string, SqliteStatement>();

  constructor(file: string, lockWaitMs: number) {
    this.database = new DatabaseSync(file, { timeout: lockWaitMs });
  }

  /** Tells Kysely when SQLite has rolled back by itself, as it may on a full disk. */
  get inTransaction(): boolean {
    return this.database.isTransaction;
  }

  prepare(query: string): SqliteStatement {
    if (this.statements.size >= STATEMENTS_KEPT) this.statements.clear();
    // Taking the lock at once lets a whole batch fail together, not one write at a time.
    const statement = this.statements.get(query) ?? this.compile(query === "begin" ? "begin immediate" : query);
    this.statements.set(query, statement);
    return statement;
  }

  /** The file stays open, and is not checkpointed, until the statements have been garbage collected. */
  close(): void {
    this.database.close();
  }

  private compile(query: string): SqliteStatement {
    const statement = this.database.prepare(query);
    return {
      reader: statement.columns().length > 0,
      all: (parameters) => statement.all(...checked(parameters)),
      run: (parameters) => statement.run(...checked(parameters)),
      iterate: (parameters) => statement.iterate(...checked(parameters)),
    };
  }
}

/** SQLite can change its schema inside a transaction, so a migration that is cut short leaves nothing behind. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export class TransactionalSqliteDialect extends SqliteDialect {
  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}
