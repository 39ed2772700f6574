import { sql } from "kysely";
import { copyDatabase } from "../../platform/db/copy.ts";
import { migrate, refuseNewerFormat } from "../../platform/db/migrations.ts";
import type { Db } from "../../platform/db/schema.ts";
import { connectSqlite, openPostgresStore } from "../../platform/db/store.ts";
import { OperatorError, reasonOf } from "../../platform/errors.ts";
import { readSettings, type Settings } from "../../platform/settings.ts";
import { existingSqliteFile } from "./database.ts";

/** Whatever a running server wrote after the copy would be left behind. The lock lasts until `db` is closed. */
async function lockOutServers(db: Db): Promise<void> {
  try {
    await sql`pragma locking_mode = exclusive`.execute(db);
    await db.transaction().execute(async () => {});
  } catch (error) {
    if (!/locked|busy/i.test(reasonOf(error))) throw error;
    throw new OperatorError("The SQLite database is in use. Stop the server first: its games resume afterwards.");
  }
}

export async function migrateTo([url, ...rest]: readonly string[], { dataDir }: Settings): Promise<string> {
  const { databaseUrl } = readSettings({ "database-url": url }, {});
  if (!databaseUrl || rest.length > 0) throw new OperatorError("Name one database: nyumba migrate-to <DATABASE_URL>");
  const source = connectSqlite(existingSqliteFile(dataDir), 0);
  try {
    await lockOutServers(source);
    await refuseNewerFormat(source);
    await migrate(source);
    const target = await openPostgresStore(databaseUrl, "patient");
    const counts = await copyDatabase(source, target.db).finally(() => target.close());
    return [
      "Copied, and counted on both sides:",
      ...Object.entries(counts).map(([table, count]) => `  ${table.padEnd(16)}${String(count).padStart(10)}`),
      "Now start Nyumba with DATABASE_URL set. The SQLite file has been kept.",
    ].join("\n");
  } catch (error) {
    throw error instanceof OperatorError ? error : new OperatorError(`The copy failed: ${reasonOf(error)}`);
  } finally {
    await source.destroy();
  }
}
