// Who may appear on the public boards. Each board keeps the answer in its own index, so that it never walks past those
// who may not: it asks `isListed` as it writes a guest's row, and again through its feature's `relistGuest`.
import type { Db } from "../platform/db/schema.ts";

/** Brings one board in line with `isListed`, in the transaction that has changed the answer. */
export type GuestRelister = (db: Db, playerId: string) => Promise<void>;

export async function isListed(db: Db, playerId: string): Promise<boolean> {
  const guest = await db
    .selectFrom("guests")
    .select(["unlisted", "banned", "bot"])
    .where("id", "=", playerId)
    .executeTakeFirst();
  return guest !== undefined && !guest.unlisted && !guest.banned && !guest.bot;
}
