import { DAY_MS } from "../platform/clock.ts";
import type { Db } from "../platform/db/schema.ts";
import { mayBeMore, someRowsOf } from "../platform/db/slices.ts";
import type { Store } from "../platform/db/store.ts";
import { deleteEntrant } from "./queries.ts";

/** Their rows leave the standings, and their titles go too. The others keep the points that they won against them. */
export async function eraseFromTournaments(db: Db, playerId: string): Promise<boolean> {
  const seats = await db
    .deleteFrom("tournament_seats")
    .where(someRowsOf("tournament_seats", ["table_code", "player_id"], ["player_id", "code", "seated_at"], playerId))
    .executeTakeFirstOrThrow();
  const players = await db
    .deleteFrom("tournament_players")
    .where(someRowsOf("tournament_players", ["code", "player_id"], ["player_id", "code"], playerId))
    .executeTakeFirstOrThrow();
  const organised = await db
    .updateTable("tournaments")
    .set({ organiser_id: null, name: "" })
    .where(someRowsOf("tournaments", ["code"], ["organiser_id", "code"], playerId))
    .executeTakeFirstOrThrow();
  return mayBeMore(seats.numDeletedRows, players.numDeletedRows, organised.numUpdatedRows);
}

/** Deletes those that ended more than `days` ago, an entrant at a time. 0 keeps them for ever. */
export async function pruneTournaments(store: Store, days: number): Promise<void> {
  if (days === 0) return;
  const oldest = store.db
    .selectFrom("tournaments")
    .select("code")
    .where("ended_at", "<", Date.now() - days * DAY_MS)
    .orderBy("ended_at")
    .limit(1);
  for (let old = await oldest.executeTakeFirst(); old; old = await oldest.executeTakeFirst()) {
    const { code } = old;
    const players = await store.db
      .selectFrom("tournament_players")
      .select("player_id")
      .where("code", "=", code)
      .execute();
    for (const { player_id } of players) await store.commitSlice((db) => deleteEntrant(db, code, player_id));
    await store.commitSlice(async (db) => {
      for (const table of ["tournaments", "tables"] as const)
        await db.deleteFrom(table).where("code", "=", code).execute();
    });
  }
}
