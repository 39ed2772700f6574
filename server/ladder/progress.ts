import { CATS_SEAT, type LadderProgress, PLAYERS_SEAT, type Rung } from "../../shared/ladder.ts";
import type { Seat } from "../../shared/seats.ts";
import type { Db } from "../platform/db/schema.ts";
import { lockGuest } from "../players/guests.ts";
import { suggestAfter, type Try } from "./suggestion.ts";

/** Far more than a race to five has, unless its player does nothing but claim. */
const CLAIMS_READ = 200;

export async function progressOf(db: Db, playerId: string): Promise<LadderProgress> {
  const row = await db.selectFrom("ladders").selectAll().where("player_id", "=", playerId).executeTakeFirst();
  return row ? { stars: JSON.parse(row.stars), suggested: row.suggested } : { stars: [], suggested: null };
}

async function readClaims(db: Db, matchId: string): Promise<Omit<Try, "rung" | "isWon">> {
  const claims = await db
    .selectFrom("claims")
    .select(["seat", "outcome", "reaction_ms", "timed", "was_right"])
    .where("match_id", "=", matchId)
    .orderBy("sequence")
    .limit(CLAIMS_READ)
    .execute();
  const count = (seat: Seat, outcome: string): number =>
    claims.filter((claim) => claim.seat === seat && claim.outcome === outcome).length;
  const pointsOf = (seat: Seat): number => count(seat, "won") - count(seat, "false");
  const reactions = claims.filter(({ seat, timed, was_right }) => seat === PLAYERS_SEAT && timed && was_right);
  return {
    points: pointsOf(PLAYERS_SEAT),
    catsPoints: pointsOf(CATS_SEAT),
    reactionsMs: reactions.map(({ reaction_ms }) => reaction_ms),
  };
}

/** Runs in the transaction of the match's last action, so that a result and its star are stored together, once. */
export async function recordResult(db: Db, matchId: string, rung: Rung): Promise<void> {
  const { player_id, winner, ended_by } = await db
    .selectFrom("matches")
    .innerJoin("match_seats", "match_id", "id")
    .select(["player_id", "winner", "ended_by"])
    .where("id", "=", matchId)
    .where("seat", "=", PLAYERS_SEAT)
    .executeTakeFirstOrThrow();
  if (!player_id || !(await lockGuest(db, player_id))) return;

  // Being ahead when a match is stopped for its length is not winning the race.
  const isWon = winner === PLAYERS_SEAT && ended_by === "play";
  const { stars } = await progressOf(db, player_id);
  const progress = {
    stars: JSON.stringify([...new Set(isWon ? [...stars, rung] : stars)].sort((a, b) => a - b)),
    suggested: suggestAfter({ rung, isWon, ...(await readClaims(db, matchId)) }),
  };
  await db
    .insertInto("ladders")
    .values({ player_id, ...progress })
    .onConflict((conflict) => conflict.column("player_id").doUpdateSet(progress))
    .execute();
}

export async function eraseFromLadder(db: Db, playerId: string): Promise<boolean> {
  // Or a result that is being stored on another node could bring the row back.
  await lockGuest(db, playerId);
  await db.deleteFrom("ladders").where("player_id", "=", playerId).execute();
  return false;
}
