import { createHash } from "node:crypto";
import type { Request } from "express";
import type { Selectable } from "kysely";
import type { Face } from "../../shared/faces.ts";
import { ERASED_NAME } from "../../shared/names.ts";
import { REASONS } from "../../shared/reasons.ts";
import type { OwnGuest } from "../../shared/table.ts";
import { compiledOnce } from "../platform/db/compiled-once.ts";
import type { Db, Schema } from "../platform/db/schema.ts";
import type { Store } from "../platform/db/store.ts";
import { joinError } from "../platform/errors.ts";
import { tokenOf } from "../platform/http/requests.ts";
import { newId, newSecret } from "../platform/ids.ts";
import { nameColumns } from "./name-search.ts";
import { faceNamed } from "./names.ts";

const SEEN_PRECISION_MS = 24 * 60 * 60 * 1000;

/** What stands in a row that outlasts its guest. */
export const ERASED_GUEST = { player_id: null, name: ERASED_NAME };

/** Takes a guest out of a slice of one feature's rows, and says whether there may be more. */
export type GuestEraser = (db: Db, playerId: string) => Promise<boolean>;

/** A token is 256 random bits, so a fast hash is enough to make a stolen database useless for signing in. */
function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

function guestOf({ id, name, face, sheltered, bot, own_name, banned }: Selectable<Schema["guests"]>): OwnGuest {
  const imposed = { nameForced: own_name !== null || undefined, banned: banned === 1 || undefined };
  return { id, name, face: faceNamed(face), bot: bot === 1 || undefined, sheltered: sheltered === 1, ...imposed };
}

function unknownToken(): Error {
  return joinError("bad-token", "This needs a guest's token. Get a new one from POST /api/guests.");
}

export async function createGuest(
  store: Store,
  name: string,
  face: Face,
  { sheltered = false, bot = false }: Partial<Record<"sheltered" | "bot", boolean | undefined>> = {},
): Promise<OwnGuest & { token: string }> {
  const guest = { id: newId(), name, face };
  const token = newSecret();
  const row = {
    ...guest,
    ...nameColumns(name),
    token_hash: hashToken(token),
    created_at: Date.now(),
    seen_at: Date.now(),
  };
  await store.commit((db) =>
    db
      .insertInto("guests")
      .values({ ...row, sheltered: sheltered ? 1 : 0, bot: bot ? 1 : 0 })
      .execute(),
  );
  return { ...guest, bot: bot || undefined, sheltered, token };
}

const selectByToken = compiledOnce((db, { hash }: { hash: string }) =>
  db.selectFrom("guests").selectAll().where("token_hash", "=", hash),
);

/** Throws a 401 unless the token is a guest's. */
export async function signIn(store: Store, token: string | undefined): Promise<OwnGuest> {
  const [row] = (await selectByToken(store.db, { hash: hashToken(token ?? "") })).rows;
  if (!row) throw unknownToken();
  if (Date.now() - row.seen_at > SEEN_PRECISION_MS) {
    // Nothing depends on this write, and the next visit tries again.
    store
      .commit((db) => db.updateTable("guests").set({ seen_at: Date.now() }).where("id", "=", row.id).execute())
      .catch(() => {});
  }
  return guestOf(row);
}

/** Throws a 403 for a banned guest. What is theirs they may still see, download and delete. */
export function refuseIfBanned<Caller extends OwnGuest | undefined>(guest: Caller): Caller {
  if (guest?.banned) throw joinError("not-welcome", REASONS.banned, { reason: "banned" });
  return guest;
}

export async function findGuest(db: Db, id: string): Promise<OwnGuest | undefined> {
  const row = await db.selectFrom("guests").selectAll().where("id", "=", id).executeTakeFirst();
  return row && guestOf(row);
}

/**
 * Keeps other nodes off this guest until the transaction ends. An update that changes nothing is the one row lock that
 * both databases accept. False if there is no such guest.
 */
export async function lockGuest(db: Db, id: string): Promise<boolean> {
  const { numUpdatedRows } = await db.updateTable("guests").set({ id }).where("id", "=", id).executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** `lockGuest` for two, in an order that cannot deadlock. False unless both exist. */
export async function lockBoth(db: Db, ...ids: [string, string]): Promise<boolean> {
  for (const id of ids.sort()) if (!(await lockGuest(db, id))) return false;
  return true;
}

/** Those of the players who have declared themselves programs. */
export async function declaredBotsAmong(db: Db, playerIds: readonly (string | null)[]): Promise<string[]> {
  const ids = playerIds.flatMap((id) => id || []);
  if (ids.length === 0) return [];
  const bots = await db.selectFrom("guests").select("id").where("id", "in", ids).where("bot", "=", 1).execute();
  return bots.map(({ id }) => id).sort();
}

/** Undefined without a token. Throws a 401 for a token that is nobody's. */
export async function callerOf(request: Request, store: Store): Promise<OwnGuest | undefined> {
  const token = tokenOf(request);
  return token === undefined ? undefined : signIn(store, token);
}

export interface GuestChanges {
  readonly name?: string | undefined;
  readonly face?: Face | undefined;
  readonly sheltered?: boolean | undefined;
}

/** Writes only what is given, so that changes from two devices at once both hold. */
export async function updateGuest(
  store: Store,
  id: string,
  { name, face, sheltered }: GuestChanges,
): Promise<OwnGuest> {
  const columns = { face, sheltered: sheltered === undefined ? undefined : sheltered ? 1 : 0 } as const;
  await store.commit(async (db) => {
    const own = db.updateTable("guests").where("id", "=", id);
    await own.set({ ...columns, seen_at: Date.now() }).execute();
    // The host may have forced a name since this one was checked.
    if (name !== undefined) await own.set(nameColumns(name)).where("own_name", "is", null).execute();
  });
  const guest = await findGuest(store.db, id);
  if (!guest) throw unknownToken();
  return guest;
}

/** The guest's own row goes with the last slice, so a deletion that is cut short can be asked for again. */
export async function deleteGuest(store: Store, id: string, erasers: readonly GuestEraser[]): Promise<void> {
  for (let isMore = true; isMore; ) {
    await store.commitSlice(async (db) => {
      isMore = true;
      for (const erase of erasers) if (await erase(db, id)) return;
      await db.deleteFrom("guests").where("id", "=", id).execute();
      // That has waited for any writer who had just found the guest to exist.
      for (const erase of erasers) await erase(db, id);
      isMore = false;
    });
  }
}
