// What a game's Summariser says of each person's match. It is stored with the result, so that no profile replays one.
import { PostgresAdapter } from "kysely";
import { personAt, type Turnover } from "../../shared/ending.ts";
import type { Summariser } from "../../shared/game.ts";
import { at } from "../../shared/lists.ts";
import type { Db } from "../platform/db/schema.ts";
import { mayBeMore, someRowsOf } from "../platform/db/slices.ts";
import { loadLateClaims } from "./claims/queries.ts";

/** May be called again, when a claim comes just after the end. */
export async function storeSummaries(
  db: Db,
  matchId: string,
  turnover: Turnover,
  summariser: Summariser,
): Promise<void> {
  const rows = await db
    .selectFrom("match_seats")
    .innerJoin("matches", "id", "match_id")
    .select(["player_id", "bot", "game", "is_private", "matches.started_at"])
    .where("match_id", "=", matchId)
    .orderBy("seat")
    .execute();
  const match = { ...turnover, seats: rows.map((row) => ({ playerId: row.player_id ?? "", bot: row.bot === 1 })) };
  const ids = [...match.seats, ...match.takeovers].map(({ playerId }) => playerId);
  // Nothing is kept of one who has been deleted since they sat down. PostgreSQL has several writers, so there a
  // deletion is made to wait for this write, and then sweeps it away.
  const guests = await db
    .selectFrom("guests")
    .select("id")
    .where("id", "in", ids)
    .$if(db.getExecutor().adapter instanceof PostgresAdapter, (query) => query.forKeyShare())
    .execute();
  if (guests.length === 0) return;
  const lateClaims = await loadLateClaims(db, matchId);
  const { game, is_private, started_at } = at(rows, 0);
  const summaries = guests.flatMap(({ id }) => {
    const summary = summariser.summarise(lateClaims, (seat, action) => personAt(match, seat, action)?.playerId === id);
    if (!summary) return [];
    return { match_id: matchId, player_id: id, game, is_private, started_at, summary: JSON.stringify(summary) };
  });
  if (summaries.length === 0) return;
  await db
    .insertInto("match_summaries")
    .values(summaries)
    .onConflict((conflict) =>
      conflict.columns(["match_id", "player_id"]).doUpdateSet(({ ref }) => ({ summary: ref("excluded.summary") })),
    )
    .execute();
}

interface Wanted {
  readonly playerId: string;
  readonly game: string;
  readonly most: number;
  readonly withPrivate: boolean;
}

/** As JSON, newest first. Private matches are read apart, so that without them they do not even push others out. */
export async function recentSummaries(db: Db, { playerId, game, most, withPrivate }: Wanted): Promise<string[]> {
  const latest = db
    .selectFrom("match_summaries")
    .select(["summary", "started_at"])
    .where("player_id", "=", playerId)
    .where("game", "=", game)
    .orderBy("started_at", "desc")
    .limit(most);
  const rows = await latest.where("is_private", "=", 0).execute();
  if (withPrivate) rows.push(...(await latest.where("is_private", "=", 1).execute()));
  return rows
    .sort((a, b) => b.started_at - a.started_at)
    .slice(0, most)
    .map(({ summary }) => summary);
}

export async function eraseFromSummaries(db: Db, playerId: string): Promise<boolean> {
  const index = ["player_id", "game", "is_private", "started_at"] as const;
  const rows = someRowsOf("match_summaries", ["match_id", "player_id"], index, playerId);
  const { numDeletedRows } = await db.deleteFrom("match_summaries").where(rows).executeTakeFirstOrThrow();
  return mayBeMore(numDeletedRows);
}
