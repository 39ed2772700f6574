import type { PastMatch } from "../../shared/ranked.ts";
import type { Db } from "../platform/db/schema.ts";
import { declaredBotsAmong } from "../players/guests.ts";
import { faceNamed } from "../players/names.ts";

const RECENT_MATCHES = 10;
/** How far back those are looked for, past any that the viewer may not see. */
const MATCHES_SEARCHED = 200;

/** A player has a part in a match by being dealt in, or by taking over from a bot. */
const PARTS = ["match_seats", "takeovers"] as const;

/** A private table's matches are listed only to those who played in them. */
function visibleParts(db: Db, table: (typeof PARTS)[number], playerId: string, viewerId: string) {
  const latest = db
    .selectFrom(table)
    .select(["match_id", "seat", "left_at", "started_at"])
    .where("player_id", "=", playerId)
    .orderBy("started_at", "desc")
    .limit(MATCHES_SEARCHED);
  return db
    .selectFrom(latest.as("own"))
    .innerJoin("matches", "matches.id", "own.match_id")
    .leftJoin("rated_games as rated", (join) =>
      join.onRef("rated.match_id", "=", "own.match_id").onRef("rated.seat", "=", "own.seat"),
    )
    .select(["matches.id", "game", "winner", "is_private", "matches.ended_at", "rating_before", "rating_after"])
    .select(["own.seat", "own.left_at", "own.started_at"])
    .where("winner", "is not", null)
    .where(({ or, eb, exists, selectFrom }) =>
      or([
        eb("is_private", "=", 0),
        ...PARTS.map((parts) =>
          exists(
            selectFrom(parts)
              .select("seat")
              .whereRef("match_id", "=", "own.match_id")
              .where("player_id", "=", viewerId),
          ),
        ),
      ]),
    )
    .orderBy("own.started_at", "desc")
    .limit(RECENT_MATCHES)
    .execute();
}

export async function recentMatches(db: Db, playerId: string, viewerId: string): Promise<PastMatch[]> {
  const dealt = await visibleParts(db, "match_seats", playerId, viewerId);
  const takenOver = await visibleParts(db, "takeovers", playerId, viewerId);
  const parts = [...dealt, ...takenOver].sort((a, b) => b.started_at - a.started_at).slice(0, RECENT_MATCHES);
  if (parts.length === 0) return [];
  const ids = parts.map(({ id }) => id);
  const seats = await db.selectFrom("match_seats").selectAll().where("match_id", "in", ids).execute();
  const takers = await db.selectFrom("takeovers").selectAll().where("match_id", "in", ids).execute();
  const bots = await declaredBotsAmong(
    db,
    [...seats, ...takers].map(({ player_id }) => player_id),
  );

  return parts.map((part) => {
    const { id, game, winner, is_private, ended_at, seat, left_at, rating_before: before, rating_after: after } = part;
    const rivals = seats
      .filter((other) => other.match_id === id && other.seat !== seat)
      .map(
        (other) =>
          takers.find((taker) => taker.match_id === id && taker.seat === other.seat && taker.left_at === null) ?? other,
      );
    return {
      id,
      game,
      endedAt: ended_at ?? 0,
      won: winner === seat && left_at === null,
      private: is_private === 1,
      rivals: rivals.map(({ player_id, name, face }) => ({
        playerId: player_id ?? "",
        name,
        face: faceNamed(face),
        bot: bots.includes(player_id ?? "") || undefined,
      })),
      rating: before === null || after === null ? undefined : { before, after },
      tookOver: takenOver.includes(part) || undefined,
      left: left_at !== null || undefined,
    };
  });
}
