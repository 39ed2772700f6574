import type { TournamentMatch } from "../../shared/tournament.ts";
import type { Db } from "../platform/db/schema.ts";
import { entrantDetailsSchema } from "./entrant.ts";

const MOST_MATCHES = 200;

/** Newest first. */
export async function matchesOf(db: Db, code: string, playerId: string): Promise<TournamentMatch[]> {
  const seats = await db
    .selectFrom("tournament_seats")
    .select(["table_code", "match_id as matchId", "place", "points"])
    .where((eb) => eb.and({ player_id: playerId, code }))
    .where("match_id", "is not", null)
    .$narrowType<{ matchId: string; place: number; points: number }>()
    .orderBy("seated_at", "desc")
    .limit(MOST_MATCHES)
    .execute();
  if (seats.length === 0) return [];
  const tables = seats.map((seat) => seat.table_code);
  const others = await db
    .selectFrom("tournament_seats as seat")
    .innerJoin("tournament_players as player", (join) =>
      join.onRef("player.code", "=", "seat.code").onRef("player.player_id", "=", "seat.player_id"),
    )
    .select(["seat.match_id", "seat.player_id as playerId", "name", "details"])
    .where("seat.table_code", "in", tables)
    .where("seat.player_id", "<>", playerId)
    .where("removed", "=", 0)
    .execute();
  return seats.map(({ matchId, place, points }) => ({
    matchId,
    place,
    points,
    rivals: others
      .filter((other) => other.match_id === matchId)
      .map(({ playerId, name, details }) => ({
        playerId,
        name,
        bot: entrantDetailsSchema.parse(JSON.parse(details)).bot,
      })),
  }));
}
