// What becomes of stored tournaments when a guest is renamed, or taken off the public lists.
import { at } from "../../shared/lists.ts";
import type { Db } from "../platform/db/schema.ts";
import { ROWS_PER_SLICE } from "../platform/db/slices.ts";
import type { Store } from "../platform/db/store.ts";
import { isHiddenByHost } from "../players/listing.ts";
import { tournamentOf } from "./queries.ts";

function entriesOf(db: Db, playerId: string) {
  return db.selectFrom("tournament_players").select("code").where("player_id", "=", playerId);
}

/** The codes of the guest's tournaments that had not ended by then. */
export async function enteredSince(db: Db, playerId: string, time: number): Promise<string[]> {
  const entries = entriesOf(db, playerId);
  const rows = await entries
    .where("ended_at", "is", null)
    .unionAll(entries.where("ended_at", ">", time))
    .execute();
  return rows.map(({ code }) => code);
}

/** Only in those that are over. The rows of the others are their rooms' to write. */
export async function renameInResults(store: Store, playerId: string, name: string): Promise<void> {
  const sliceAfter = (code: string): Promise<{ code: string }[]> =>
    entriesOf(store.db, playerId).where("code", ">", code).orderBy("code").limit(ROWS_PER_SLICE).execute();
  for (let rows = await sliceAfter(""); rows.length > 0; rows = await sliceAfter(at(rows, -1).code)) {
    const codes = rows.map(({ code }) => code);
    await store.commitSlice((db) =>
      db
        .updateTable("tournament_players")
        .set({ name })
        .where("player_id", "=", playerId)
        .where("code", "in", codes)
        .where("ended_at", "is not", null)
        .execute(),
    );
  }
}

/** Only the public list reads `is_private`. A tournament's own options say what its organiser chose. */
export async function relistOrganised(db: Db, organiserId: string): Promise<void> {
  const isHidden = await isHiddenByHost(db, organiserId);
  const rows = await db
    .selectFrom("tournaments")
    .selectAll()
    .where("organiser_id", "=", organiserId)
    .where("ended_at", "is", null)
    .execute();
  const codes = rows.filter((row) => !tournamentOf(row).setup.options.private).map(({ code }) => code);
  if (codes.length > 0)
    await db
      .updateTable("tournaments")
      .set({ is_private: isHidden ? 1 : 0 })
      .where("code", "in", codes)
      .execute();
}
