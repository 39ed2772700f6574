import { createHash } from "node:crypto";
import type { Request } from "express";
import type { Face, Guest } from "../../shared/table.ts";
import type { Db } from "../platform/db/schema.ts";
import type { Store } from "../platform/db/store.ts";
import { joinError } from "../platform/errors.ts";
import { tokenOf } from "../platform/http/requests.ts";
import { newId, newSecret } from "../platform/ids.ts";
import { faceNamed } from "./names.ts";

const SEEN_PRECISION_MS = 24 * 60 * 60 * 1000;

/** What stands in a row that outlasts its guest. */
export const ERASED_GUEST = { player_id: null, name: "Guest" };

/** Takes a guest out of one feature's rows, in the transaction that deletes the guest. */
export type GuestEraser = (db: Db, playerId: string) => Promise<void>;

/** A token is 256 random bits, so a fast hash is enough to make a stolen database useless for signing in. */
function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export async function createGuest(store: Store, name: string, face: Face): Promise<Guest & { token: string }> {
  const guest = { id: newId(), name, face };
  const token = newSecret();
  const row = { ...guest, token_hash: hashToken(token), created_at: Date.now(), seen_at: Date.now() };
  await store.commit((db) => db.insertInto("guests").values(row).execute());
  return { ...guest, token };
}

/** Throws a 401 unless the token is a guest's. */
export async function signIn(store: Store, token: string | undefined): Promise<Guest> {
  const row = await store.db
    .selectFrom("guests")
    .selectAll()
    .where("token_hash", "=", hashToken(token ?? ""))
    .executeTakeFirst();
  if (!row) throw joinError("bad-token", "This needs a guest's token. Get a new one from POST /api/guests.");
  if (Date.now() - row.seen_at > SEEN_PRECISION_MS) {
    // Nothing depends on this write, and the next visit tries again.
    store
      .commit((db) => db.updateTable("guests").set({ seen_at: Date.now() }).where("id", "=", row.id).execute())
      .catch(() => {});
  }
  return { id: row.id, name: row.name, face: faceNamed(row.face) };
}

/** Undefined without a token. Throws a 401 for a token that is nobody's. */
export async function callerOf(request: Request, store: Store): Promise<Guest | undefined> {
  const token = tokenOf(request);
  return token === undefined ? undefined : signIn(store, token);
}

export async function updateGuest(store: Store, { id, name, face }: Guest): Promise<void> {
  await store.commit((db) => db.updateTable("guests").set({ name, face }).where("id", "=", id).execute());
}

export async function deleteGuest(store: Store, id: string, erasers: readonly GuestEraser[]): Promise<void> {
  await store.commit(async (db) => {
    for (const erase of erasers) await erase(db, id);
    await db.deleteFrom("guests").where("id", "=", id).execute();
  });
}
