import { ROWS_PER_SLICE } from "../platform/db/slices.ts";
import type { Store } from "../platform/db/store.ts";

/** Names are outside a record's digest, so it verifies as before. The newest first, since those are looked at most. */
export async function renameInMatches(store: Store, playerId: string, name: string): Promise<void> {
  for (const table of ["match_seats", "takeovers"] as const) {
    const endOfSlice = store.db
      .selectFrom(table)
      .select("started_at")
      .where("player_id", "=", playerId)
      .orderBy("started_at", "desc")
      .limit(1)
      .offset(ROWS_PER_SLICE - 1);
    for (let before = Number.MAX_SAFE_INTEGER; before > 0; ) {
      const from = (await endOfSlice.where("started_at", "<", before).executeTakeFirst())?.started_at ?? 0;
      await store.commitSlice((db) =>
        db
          .updateTable(table)
          .set({ name })
          .where("player_id", "=", playerId)
          .where("started_at", ">=", from)
          .where("started_at", "<", before)
          .where("name", "<>", name)
          .execute(),
      );
      before = from;
    }
  }
}
