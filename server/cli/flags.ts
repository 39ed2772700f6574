import { existsSync } from "node:fs";
import { join } from "node:path";
import { OperatorError } from "../errors.ts";
import { clearFlag, type FlaggedPlayer, flaggedPlayers } from "../players/ratings.ts";
import type { Settings } from "../settings.ts";
import { DATABASE_FILE, openStore } from "../store/store.ts";

/** No table waits for this connection, so it can afford to wait for a running server's writes. */
const LOCK_WAIT_MS = 5000;

function describe({ id, name, flag, flaggedAt }: FlaggedPlayer): string {
  return [id, new Date(flaggedAt ?? 0).toISOString(), flag?.padEnd(11), JSON.stringify(name)].join("  ");
}

export async function flags([verb = "list", id, ...rest]: readonly string[], { dataDir }: Settings): Promise<string> {
  const isList = verb === "list" && id === undefined;
  if (!isList && !(verb === "clear" && id && rest.length === 0)) {
    throw new OperatorError("Use: nyumba flags, or nyumba flags clear <player id>");
  }
  if (!existsSync(join(dataDir, DATABASE_FILE)))
    throw new OperatorError(`There is no database in ${dataDir}. Set DATA_DIR.`);
  const store = await openStore(dataDir, LOCK_WAIT_MS);
  try {
    const flagged = await flaggedPlayers(store.db);
    if (isList) return flagged.map(describe).join("\n") || "Nobody is flagged.";
    const player = flagged.find((candidate) => candidate.id === id?.trim().toLowerCase());
    if (!player)
      throw new OperatorError(`No flagged player has the id ${JSON.stringify(id)}. List them with: nyumba flags`);
    await store.commit((db) => clearFlag(db, player.id));
    return `Cleared the flag of ${JSON.stringify(player.name)}.`;
  } finally {
    await store.close();
  }
}
