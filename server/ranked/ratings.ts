import type { NotNull } from "kysely";
import type { FlaggedPlayer } from "../../shared/admin.ts";
import { at } from "../../shared/lists.ts";
import { type Flag, RATED_GAMES_PER_PAIR_PER_DAY, type RatingChange } from "../../shared/ranked.ts";
import type { Seat } from "../../shared/seats.ts";
import { DAY_MS } from "../platform/clock.ts";
import type { Db, Schema } from "../platform/db/schema.ts";
import { mayBeMore, someRowsOf } from "../platform/db/slices.ts";
import { lockGuest } from "../players/guests.ts";
import { isListed } from "../players/listing.ts";
import { recentClaims } from "./claims.ts";
import { CLAIMS_REVIEWED, findFlag } from "./fair-play.ts";
import { afterDuel, friendlyRating, NEW_SKILL } from "./skill.ts";

type RatingRow = Omit<Schema["ratings"], "unlisted">;

export async function ratingOf(db: Db, playerId: string): Promise<RatingRow> {
  const row = await db.selectFrom("ratings").selectAll().where("player_id", "=", playerId).executeTakeFirst();
  const rating = friendlyRating(NEW_SKILL);
  return (
    row ?? { player_id: playerId, ...NEW_SKILL, rating, games: 0, wins: 0, flag: null, flagged_at: null, cleared_at: 0 }
  );
}

/**
 * Keeps other nodes off these ratings until the transaction ends. A guest's row stands in for one not yet stored.
 * False if one of the guests has been deleted.
 */
async function lockRatings(db: Db, playerIds: readonly string[]): Promise<boolean> {
  for (const id of playerIds.toSorted()) {
    if (!(await lockGuest(db, id))) return false;
    await db.updateTable("ratings").set({ player_id: id }).where("player_id", "=", id).execute();
  }
  return true;
}

async function saveRating(db: Db, rating: RatingRow): Promise<void> {
  const row = { ...rating, unlisted: (await isListed(db, rating.player_id)) ? 0 : 1 } as const;
  await db
    .insertInto("ratings")
    .values(row)
    .onConflict((conflict) => conflict.column("player_id").doUpdateSet(row))
    .execute();
}

export async function relistRating(db: Db, playerId: string): Promise<void> {
  const unlisted = (await isListed(db, playerId)) ? 0 : 1;
  await db.updateTable("ratings").set({ unlisted }).where("player_id", "=", playerId).execute();
}

async function hasRatedEnough(db: Db, playerId: string, rivalId: string): Promise<boolean> {
  const today = await db
    .selectFrom("rated_games")
    .select("match_id")
    .where("player_id", "=", playerId)
    .where("ended_at", ">", Date.now() - DAY_MS)
    .where("rival_id", "=", rivalId)
    .limit(RATED_GAMES_PER_PAIR_PER_DAY)
    .execute();
  return today.length >= RATED_GAMES_PER_PAIR_PER_DAY;
}

async function reviewed(db: Db, row: RatingRow): Promise<RatingRow> {
  const flag = row.flag ? undefined : findFlag(await recentClaims(db, row.player_id, CLAIMS_REVIEWED, row.cleared_at));
  return flag ? { ...row, flag, flagged_at: Date.now() } : row;
}

/** Runs in the transaction of the match's last action, so that a result and its ratings are stored together, once. */
export async function rateDuel(db: Db, matchId: string, winner: Seat): Promise<void> {
  const seats = await db
    .selectFrom("match_seats")
    .select("player_id")
    .where("match_id", "=", matchId)
    .orderBy("seat")
    .execute();
  const [winnerId, loserId] = [at(seats, winner).player_id, at(seats, 1 - winner).player_id];
  if (!winnerId || !loserId || !(await lockRatings(db, [winnerId, loserId]))) return;
  if (await hasRatedEnough(db, winnerId, loserId)) return;

  const before = [await ratingOf(db, winnerId), await ratingOf(db, loserId)] as const;
  for (const [place, { mu, sigma }] of afterDuel(...before).entries()) {
    const [old, rival] = [at(before, place), at(before, 1 - place)];
    const hasWon = old.player_id === winnerId;
    const rating = friendlyRating({ mu, sigma });
    const wins = old.wins + (hasWon ? 1 : 0);
    const row = await reviewed(db, { ...old, mu, sigma, rating, games: old.games + 1, wins });
    await saveRating(db, row);
    await db
      .insertInto("rated_games")
      .values({
        match_id: matchId,
        seat: hasWon ? winner : 1 - winner,
        player_id: old.player_id,
        rival_id: rival.player_id,
        rating_before: old.rating,
        rating_after: rating,
        ended_at: Date.now(),
      })
      .execute();
  }
}

/** In seat order; empty for a match that was not rated. */
export function ratingChanges(db: Db, matchId: string): Promise<RatingChange[]> {
  return db
    .selectFrom("rated_games")
    .select(["rating_before as before", "rating_after as after"])
    .where("match_id", "=", matchId)
    .orderBy("seat")
    .execute();
}

/** The rivals keep their history, which outlasts the matches too. */
export async function eraseFromRatings(db: Db, playerId: string): Promise<boolean> {
  for (const index of [
    ["player_id", "ended_at"],
    ["rival_id", "player_id"],
  ] as const) {
    const rows = someRowsOf("rated_games", ["match_id", "seat"], index, playerId);
    const { numUpdatedRows } = await db
      .updateTable("rated_games")
      .set(index[0], null)
      .where(rows)
      .executeTakeFirstOrThrow();
    if (mayBeMore(numUpdatedRows)) return true;
  }
  await db.deleteFrom("ratings").where("player_id", "=", playerId).execute();
  return false;
}

/** Oldest first. With `most`, only the latest. */
export async function flaggedPlayers(db: Db, most?: number): Promise<FlaggedPlayer[]> {
  const flagged = db
    .selectFrom("ratings")
    .innerJoin("guests", "guests.id", "ratings.player_id")
    .select(["id", "name", "flag", "flagged_at as flaggedAt"])
    .where("flag", "is not", null)
    .$narrowType<{ flag: NotNull; flaggedAt: NotNull }>()
    .orderBy("flagged_at", "desc");
  return (await (most ? flagged.limit(most) : flagged).execute()).reverse();
}

/** For what another review has found. A guest keeps the flag that they have, and needs no rated game to get one. */
export async function raiseFlag(db: Db, playerId: string, flag: Flag): Promise<void> {
  await lockRatings(db, [playerId]);
  const row = await ratingOf(db, playerId);
  if (!row.flag) await saveRating(db, { ...row, flag, flagged_at: Date.now() });
}

/** The claims made until now are not held against the player again. */
export async function clearFlag(db: Db, playerId: string): Promise<void> {
  await db
    .updateTable("ratings")
    .set({ flag: null, flagged_at: null, cleared_at: Date.now() })
    .where("player_id", "=", playerId)
    .execute();
}
