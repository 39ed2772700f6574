import type { Db } from "../platform/db/schema.ts";

/**
 * Keeps other nodes off these players' ratings until the transaction ends. An update that changes nothing is the one
 * row lock that both databases accept, and the guest's row stands in for a rating that does not exist yet.
 */
export async function lockRatings(db: Db, playerIds: readonly string[]): Promise<void> {
  for (const id of playerIds.toSorted()) {
    await db.updateTable("guests").set({ id }).where("id", "=", id).execute();
    await db.updateTable("ratings").set({ player_id: id }).where("player_id", "=", id).execute();
  }
}
