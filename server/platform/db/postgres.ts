import { PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { StorageError } from "./storage-error.ts";

const CONNECT_MS = 3000;

/** For a server: a database that has gone quiet must show as a failure, so that tables pause and say so. */
const DEADLINES = {
  // A node that freezes in a transaction must let go of its rows before its tables are taken over.
  idle_in_transaction_session_timeout: 4000,
  statement_timeout: 5000,
  query_timeout: 6000,
};

const types = new pg.TypeOverrides();
// Times and counts, all far below 2^53.
types.setTypeParser(pg.types.builtins.INT8, Number);

/** SQLSTATE class 08 is a broken connection, 25P03 an idle transaction ended, and 57 a shutdown or a timeout. */
function isOutage(error: unknown): boolean {
  return !(error instanceof pg.DatabaseError) || /^(08|25P03|57)/.test(error.code ?? "");
}

/** After an outage the connection's state is unknown, so it is neither used nor pooled again. */
function guarded(client: pg.PoolClient): PostgresPoolClient {
  let outage: StorageError | undefined;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (outage) throw outage;
    try {
      return await client.query(text, parameters);
    } catch (cause) {
      if (isOutage(cause)) outage = new StorageError("PostgreSQL did not answer", { cause });
      throw outage ?? cause;
    }
  }
  // Kysely's other overload is for cursors, which it uses only when it is given one.
  return {
    query: query as unknown as PostgresPoolClient["query"],
    release: () => client.release(outage !== undefined),
  };
}

/** Migrations and copies are `patient`: they take as long as they need. */
export type Mood = "prompt" | "patient";

export function sessionConfig(url: string, mood: Mood): pg.ClientConfig {
  return {
    connectionString: url,
    application_name: "nyumba",
    connectionTimeoutMillis: CONNECT_MS,
    keepAlive: true,
    types,
    ...(mood === "prompt" && DEADLINES),
  };
}

export function postgresDialect(url: string, mood: Mood): PostgresDialect {
  const pool = new pg.Pool(sessionConfig(url, mood));
  // A connection that breaks between queries would otherwise end the process. The next query reports it.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const connect = (): Promise<PostgresPoolClient> =>
    pool.connect().then(guarded, (cause: unknown) => {
      throw new StorageError("Cannot connect to PostgreSQL", { cause });
    });
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}
