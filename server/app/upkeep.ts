import type { Logger } from "pino";
import type { Feature } from "../hosting/feature.ts";
import type { TableRegistry } from "../hosting/table-registry.ts";
import { SecondServerError, type ServerLock } from "../platform/db/server-lock.ts";
import { PeriodicTask } from "../platform/periodic-task.ts";
import type { Services } from "../platform/services.ts";
import type { Settings } from "../platform/settings.ts";
import { prune } from "./retention.ts";

const PING_EVERY_MS = 2000;
const RENEW_LOCK_EVERY_MS = 1000;
const PRUNE_EVERY_MS = 10 * 60_000;

/** What every node does at intervals, alone or not. */
export function startUpkeep(
  { store, log }: Services,
  tables: TableRegistry,
  settings: Settings,
  features: readonly Feature[],
): PeriodicTask[] {
  async function watchDatabase(): Promise<void> {
    try {
      await store.ping();
    } catch (error) {
      // A quiet table would not notice, and would go on timing a player who cannot rejoin.
      for (const { table } of tables.rooms.values()) table.checkStorage();
      throw error;
    }
  }

  async function deleteExpired(): Promise<void> {
    const pruned = await prune(store, settings, features);
    if (Object.values(pruned).some(Boolean)) log.info(pruned, "Deleted what was past its time");
  }

  return [
    new PeriodicTask("database", PING_EVERY_MS, log, watchDatabase),
    new PeriodicTask("retention", PRUNE_EVERY_MS, log, deleteExpired),
  ];
}

/** PostgreSQL forgets its locks when it restarts. */
export function keepLock(lock: ServerLock, log: Logger, onDisplaced: (error: SecondServerError) => void): PeriodicTask {
  return new PeriodicTask("lock", RENEW_LOCK_EVERY_MS, log, () =>
    lock.renew().catch((error: unknown) => {
      if (!(error instanceof SecondServerError)) throw error;
      onDisplaced(error);
    }),
  );
}
