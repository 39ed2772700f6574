// Who may appear on the public boards. Each board keeps the answer in its own index, so that it never walks past those
// who may not: it asks `isListed` as it writes a guest's row, and again through its feature's `relistGuest`.
import type { Db } from "../platform/db/schema.ts";

/** Brings one board in line with `isListed`, in the transaction that has changed the answer. */
export type GuestRelister = (db: Db, playerId: string) => Promise<void>;

function findGuestFlags(db: Db, playerId: string) {
  return db.selectFrom("guests").select(["unlisted", "banned", "bot"]).where("id", "=", playerId).executeTakeFirst();
}

export async function isListed(db: Db, playerId: string): Promise<boolean> {
  const guest = await findGuestFlags(db, playerId);
  return guest !== undefined && !guest.unlisted && !guest.banned && !guest.bot;
}

/** The part of `isListed` that also covers what a guest has made, such as a tournament. A program may organise one. */
export async function isHiddenByHost(db: Db, playerId: string): Promise<boolean> {
  const guest = await findGuestFlags(db, playerId);
  return Boolean(guest?.unlisted || guest?.banned);
}
