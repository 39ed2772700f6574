import { type DialectAdapter, SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Database from "libsql";

const STATEMENTS_KEPT = 200;

/** libsql aborts the process on a boolean, and cuts text at a NUL. Nothing of the kind gets past here. */
function checked(parameters: readonly unknown[]): unknown[] {
  return parameters.map((value) => {
    if (value === null || Number.isFinite(value) || (typeof value === "string" && !value.includes("\0"))) return value;
    throw new TypeError(`Only finite numbers, text without NUL and null can be stored, not this ${typeof value}`);
  });
}

function control(execute: () => unknown): SqliteStatement {
  const run = (): { changes: number; lastInsertRowid: number } => {
    execute();
    return { changes: 0, lastInsertRowid: 0 };
  };
  return { reader: false, run, all: () => [], iterate: () => [].values() };
}

function open(file: string, lockWaitMs: number): SqliteDatabase {
  const database = new Database(file);
  database.exec(`pragma busy_timeout = ${lockWaitMs}`);
  const statements = new Map<string, SqliteStatement>();

  function prepare(query: string): SqliteStatement {
    const statement = database.prepare(query);
    function using<Result>(parameters: readonly unknown[], call: (values: unknown[]) => Result): Result {
      try {
        return call(checked(parameters));
      } catch (error) {
        statements.delete(query);
        throw error;
      }
    }
    return {
      reader: statement.reader,
      all: (parameters) => using(parameters, (values) => statement.all(values)),
      run: (parameters) => using(parameters, (values) => statement.run(values)),
      iterate: (parameters) => using(parameters, (values) => statement.iterate(values)),
    };
  }

  // A prepared statement that finds the lock taken stays in progress in libsql, and from then on writes seem to succeed
  // but are never committed. So "begin" is not prepared, and no write runs outside a transaction.
  const controls = new Map([
    // Taking the lock at once lets a whole batch fail together, not one write at a time.
    ["begin", control(() => database.exec("begin immediate"))],
    ["commit", control(() => database.exec("commit"))],
    // After some errors, such as a full disk, SQLite has already rolled back.
    ["rollback", control(() => database.inTransaction && database.exec("rollback"))],
  ]);

  return {
    close: () => database.close(),
    prepare: (query) => {
      if (statements.size >= STATEMENTS_KEPT) statements.clear();
      const statement = statements.get(query) ?? controls.get(query) ?? prepare(query);
      statements.set(query, statement);
      return statement;
    },
  };
}

/** SQLite can change its schema inside a transaction, so a migration that is cut short leaves nothing behind. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** Commits one statement, and returns the number of rows that it changed. */
export type RunNow = (text: string, parameters: unknown[]) => number;

function commitNow(database: SqliteDatabase, text: string, parameters: unknown[]): number {
  database.prepare("begin").run([]);
  try {
    const { changes } = database.prepare(text).run(parameters);
    database.prepare("commit").run([]);
    return Number(changes);
  } catch (error) {
    database.prepare("rollback").run([]);
    throw error;
  }
}

export class LibsqlDialect extends SqliteDialect {
  /** On Kysely's own connection, so never while that is in a transaction. */
  readonly runNow: RunNow;

  constructor(file: string, lockWaitMs: number) {
    let database: SqliteDatabase | undefined;
    const connect = (): SqliteDatabase => {
      database ??= open(file, lockWaitMs);
      return database;
    };
    super({ database: async () => connect() });
    this.runNow = (text, parameters) => commitNow(connect(), text, parameters);
  }

  override createAdapter(): DialectAdapter {
    return new TransactionalAdapter();
  }
}
