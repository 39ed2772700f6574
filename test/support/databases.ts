import { DatabaseSync } from "@photostructure/sqlite";
import pg from "pg";
import { describe, inject, onTestFinished } from "vitest";
import { openPostgresStore, openStore, sqliteFileIn } from "../../server/platform/db/store.ts";
import { scratchFolder } from "./server.ts";
import { usePostgres } from "./services.ts";

function sqliteDatabase() {
  const dataDir = scratchFolder();
  return {
    dataDir,
    flags: {},
    env: {},
    open: () => openStore(dataDir),
    async connect() {
      const connection = new DatabaseSync(sqliteFileIn(dataDir));
      return { run: async (statements) => connection.exec(statements), close: async () => connection.close() };
    },
  };
}

function postgresDatabase(url) {
  return {
    url,
    dataDir: scratchFolder(),
    flags: { "database-url": url },
    env: { DATABASE_URL: url },
    open: (mood) => openPostgresStore(url, mood),
    async connect() {
      const client = new pg.Client(url);
      await client.connect();
      return { run: (statements) => client.query(statements), close: () => client.end() };
    },
  };
}

export function onPostgres(define) {
  describe.skipIf(!inject("postgres"))("on PostgreSQL", () => {
    const postgres = usePostgres();
    define(async () => postgresDatabase(await postgres.newDatabase()), "postgres");
  });
}

/**
 * Defines the same tests for both. `newDatabase()` gives an empty one: the `flags` or `env` that select it, `open` for
 * a Store, and `connect` for another program's connection.
 */
export function onEachDatabase(define) {
  describe("on SQLite", () => define(async () => sqliteDatabase(), "sqlite"));
  onPostgres(define);
}

/** Closed after the test. */
export async function storeOf(database, mood = undefined) {
  const store = await database.open(mood);
  onTestFinished(() => store.close());
  return store;
}
