import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { sql } from "kysely";
import type { Db } from "../../platform/db/schema.ts";
import { connectSqlite } from "../../platform/db/store.ts";
import { OperatorError, reasonOf } from "../../platform/errors.ts";
import type { Settings } from "../../platform/settings.ts";
import { existingSqliteFile, LOCK_WAIT_MS } from "./database.ts";

/** Windows cannot rename or delete an open file. Detaching closes it at once, which closing a connection does not. */
async function checkIntegrity(db: Db, file: string): Promise<void> {
  await sql`attach ${file} as copy`.execute(db);
  try {
    const { rows } = await sql<{ integrity_check: string }>`pragma copy.integrity_check`.execute(db);
    if (rows[0]?.integrity_check !== "ok") throw new Error(`the copy is damaged: ${rows[0]?.integrity_check}`);
  } finally {
    await sql`detach copy`.execute(db);
  }
}

/** One consistent snapshot, which holds up no writer. The source is only read, so any format can be backed up. */
async function snapshot(source: string, target: string): Promise<void> {
  // It holds the secrets of matches in play.
  writeFileSync(target, "", { mode: 0o600 });
  const db = connectSqlite(source, LOCK_WAIT_MS);
  try {
    await sql`vacuum into ${target}`.execute(db);
    await checkIntegrity(db, target);
  } finally {
    await db.destroy();
  }
}

export async function backup([file, ...rest]: readonly string[], settings: Settings): Promise<string> {
  if (!file || rest.length > 0) throw new OperatorError("Name one new file: nyumba backup <file>");
  if (settings.databaseUrl) throw new OperatorError("DATABASE_URL is set. Back PostgreSQL up with pg_dump.");
  const source = existingSqliteFile(settings.dataDir);
  const target = resolve(file);
  if (existsSync(target)) throw new OperatorError(`${target} already exists. Name a new file.`);
  // A backup that is cut short never bears the name of a whole one.
  const partial = `${target}.partial`;
  try {
    await snapshot(source, partial);
    renameSync(partial, target);
    return `Backed up ${source} to ${target}.`;
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new OperatorError(`Cannot back up to ${target}: ${reasonOf(error)}`);
  }
}
