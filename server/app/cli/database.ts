import { existsSync } from "node:fs";
import { openPostgresStore, openStore, type Store, sqliteFileIn } from "../../platform/db/store.ts";
import { OperatorError } from "../../platform/errors.ts";
import type { Settings } from "../../platform/settings.ts";

/** No table waits for a command's connection, so it can afford to wait for a running server's writes. */
export const LOCK_WAIT_MS = 5000;

export function existingSqliteFile(dataDir: string): string {
  const file = sqliteFileIn(dataDir);
  if (existsSync(file)) return file;
  throw new OperatorError(`There is no database in ${dataDir}. Set DATA_DIR.`);
}

export function openExistingStore({ databaseUrl, dataDir }: Settings): Promise<Store> {
  if (databaseUrl) return openPostgresStore(databaseUrl);
  existingSqliteFile(dataDir);
  return openStore(dataDir, LOCK_WAIT_MS);
}
