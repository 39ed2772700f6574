import { relistRuns } from "../../daily/queries.ts";
import { OperatorError } from "../../platform/errors.ts";
import type { Settings } from "../../platform/settings.ts";
import { clearFlag, type FlaggedPlayer, flaggedPlayers } from "../../ranked/ratings.ts";
import { openExistingStore } from "./database.ts";

function describe({ id, name, flag, flaggedAt }: FlaggedPlayer): string {
  return [id, new Date(flaggedAt).toISOString(), flag.padEnd(11), JSON.stringify(name)].join("  ");
}

export async function flags([verb = "list", id, ...rest]: readonly string[], settings: Settings): Promise<string> {
  const isList = verb === "list" && id === undefined;
  if (!isList && !(verb === "clear" && id && rest.length === 0)) {
    throw new OperatorError("Use: nyumba flags, or nyumba flags clear <player id>");
  }
  const store = await openExistingStore(settings);
  try {
    const flagged = await flaggedPlayers(store.db);
    if (isList) return flagged.map(describe).join("\n") || "Nobody is flagged.";
    const player = flagged.find((candidate) => candidate.id === id?.trim().toLowerCase());
    if (!player)
      throw new OperatorError(`No flagged player has the id ${JSON.stringify(id)}. List them with: nyumba flags`);
    await store.commit(async (db) => {
      await clearFlag(db, player.id);
      await relistRuns(db, player.id);
    });
    return `Cleared the flag of ${JSON.stringify(player.name)}.`;
  } finally {
    await store.close();
  }
}
