import { PostgresDialect, type PostgresPoolClient } from "kysely";
import pg from "pg";
import { type Fault, StorageError } from "./storage-error.ts";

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

/** A statement's timeout, a lock's timeout, a serialization failure and a deadlock. */
const LOCKED = /^(57014|55P03|40001|40P01)/;
/**
 * A broken connection, a read-only session, an idle transaction ended, a lack of disk, memory or connections, a
 * shutdown, and an I/O error.
 */
const UNAVAILABLE = /^(08|25006|25P03|53|57|58)/;

function postgresFault(error: unknown): Fault {
  if (!(error instanceof pg.DatabaseError)) return "unavailable";
  if (LOCKED.test(error.code ?? "")) return "locked";
  return UNAVAILABLE.test(error.code ?? "") ? "unavailable" : "refused";
}

/** After an outage the connection's state is unknown, so it is neither used nor pooled again. */
function guarded(client: pg.PoolClient, onUnavailable: () => void): PostgresPoolClient {
  let outage: StorageError | undefined;
  async function query(text: string, parameters: unknown[]): Promise<pg.QueryResult> {
    if (outage) throw outage;
    try {
      return await client.query(text, parameters);
    } catch (cause) {
      const fault = postgresFault(cause);
      if (fault === "refused") throw cause;
      if (fault === "unavailable") onUnavailable();
      outage = new StorageError("PostgreSQL did not run a statement", fault, cause);
      throw outage;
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

/** Returns a maker of dialects for one database. Each has a pool of its own, which no other can use up. */
export function postgresPools(url: string, mood: Mood): (size: number) => PostgresDialect {
  // After a failover the other sessions lead to the same old primary, and would serve stale reads without ever failing.
  const trusted = new Set<pg.PoolClient>();

  async function connect(pool: pg.Pool): Promise<PostgresPoolClient> {
    for (;;) {
      const client = await pool.connect().catch((cause: unknown) => {
        throw new StorageError("Cannot connect to PostgreSQL", "unavailable", cause);
      });
      if (trusted.has(client)) return guarded(client, () => trusted.has(client) && trusted.clear());
      client.release(true);
    }
  }

  return (size) => {
    const pool = new pg.Pool({ ...sessionConfig(url, mood), max: size });
    // A connection that breaks between queries would otherwise end the process. The next query reports it.
    pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
    pool.on("connect", (client) => trusted.add(client)).on("remove", (client) => trusted.delete(client));
    return new PostgresDialect({ pool: { connect: () => connect(pool), end: () => pool.end() } });
  };
}
