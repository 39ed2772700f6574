// Whom each guest has blocked. Nothing here may reach the blocked player, in any answer or message.
import { type BlockedPlayer, MAX_BLOCKS } from "../../shared/safety.ts";
import { compiledOnce } from "../platform/db/compiled-once.ts";
import type { Db } from "../platform/db/schema.ts";
import { mayBeMore, someRowsOf } from "../platform/db/slices.ts";
import { lockGuest } from "./guests.ts";
import { faceNamed } from "./names.ts";

/** Nothing bounds how many may block one player, so a quick match reads only the latest. */
const BLOCKERS_AVOIDED = 1000;

export async function blockedIds(db: Db, playerId: string): Promise<string[]> {
  const rows = await db.selectFrom("blocks").select("blocked_id").where("player_id", "=", playerId).execute();
  return rows.map(({ blocked_id }) => blocked_id).sort();
}

/** The latest first. */
export async function blockedPlayers(db: Db, playerId: string): Promise<BlockedPlayer[]> {
  const rows = await db
    .selectFrom("blocks")
    .innerJoin("guests", "id", "blocked_id")
    .select(["id", "name", "face", "bot", "made_at"])
    .where("player_id", "=", playerId)
    .orderBy("made_at", "desc")
    .execute();
  return rows.map(({ id, name, face, bot, made_at }) => ({
    playerId: id,
    name,
    face: faceNamed(face),
    bot: bot === 1 || undefined,
    blockedAt: made_at,
  }));
}

const selectAvoided = compiledOnce((db, { playerId }: { playerId: string }) => {
  const blockers = db
    .selectFrom("blocks")
    .select("player_id as id")
    .where("blocked_id", "=", playerId)
    .orderBy("made_at", "desc")
    .limit(BLOCKERS_AVOIDED);
  return db
    .selectFrom("blocks")
    .select("blocked_id as id")
    .where("player_id", "=", playerId)
    .unionAll(db.selectFrom(blockers.as("blockers")).select("id"));
});

/** Those whom the player has blocked, and those who have blocked them, in one query. */
export async function playersToAvoid(db: Db, playerId: string): Promise<string[]> {
  return playerId === "" ? [] : (await selectAvoided(db, { playerId })).rows.map(({ id }) => id);
}

/** For a transaction that has locked both guests. False if the player's list is full. */
export async function addBlock(db: Db, playerId: string, blockedId: string): Promise<boolean> {
  const ids = await blockedIds(db, playerId);
  if (ids.includes(blockedId)) return true;
  if (ids.length >= MAX_BLOCKS) return false;
  await db.insertInto("blocks").values({ player_id: playerId, blocked_id: blockedId, made_at: Date.now() }).execute();
  return true;
}

export async function removeBlock(db: Db, playerId: string, blockedId: string): Promise<void> {
  await db.deleteFrom("blocks").where("player_id", "=", playerId).where("blocked_id", "=", blockedId).execute();
}

export async function eraseFromBlocks(db: Db, playerId: string): Promise<boolean> {
  await lockGuest(db, playerId);
  await db.deleteFrom("blocks").where("player_id", "=", playerId).execute();
  const ofOthers = someRowsOf("blocks", ["player_id", "blocked_id"], ["blocked_id", "made_at"], playerId);
  const { numDeletedRows } = await db.deleteFrom("blocks").where(ofOthers).executeTakeFirstOrThrow();
  return mayBeMore(numDeletedRows);
}
