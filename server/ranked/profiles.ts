import { sql } from "kysely";
import { figuresOver, type HitFigures } from "../../shared/games/numba/hit-tally.ts";
import { median } from "../../shared/lists.ts";
import { PROVISIONAL_GAMES, type Profile, RANKED_GAME, type Standing } from "../../shared/ranked.ts";
import { recentSummaries } from "../match/summaries.ts";
import type { Db } from "../platform/db/schema.ts";
import { faceNamed } from "../players/names.ts";
import { recentClaims } from "./claims.ts";
import { FLAG_MESSAGES } from "./fair-play.ts";
import { ratingOf } from "./ratings.ts";
import { recentMatches } from "./recent-matches.ts";

// Each query reads a bounded number of rows along an index, however many matches are stored.
const LEADERS = 100;
const CHARTED_GAMES = 50;
const CLAIMS_SUMMED_UP = 200;
const MATCHES_TALLIED = 30;

function standingOf(row: { id: string; name: string; face: string; rating: number; games: number }): Standing {
  const { id, name, face, rating, games } = row;
  return { id, name, face: faceNamed(face), rating, games, provisional: games < PROVISIONAL_GAMES };
}

export async function leaderboard(db: Db): Promise<Standing[]> {
  const rows = await db
    .selectFrom("ratings")
    .innerJoin("guests", "guests.id", "ratings.player_id")
    .select(["id", "name", "face", "rating", "games"])
    .where("flag", "is", null)
    // A literal, or the partial index would not be seen to fit.
    .where("ratings.unlisted", "=", sql.lit(0))
    .where("games", ">", 0)
    .orderBy("rating", "desc")
    .orderBy("games", "desc")
    .limit(LEADERS)
    .execute();
  return rows.map(standingOf);
}

async function ratingHistory(db: Db, playerId: string): Promise<number[]> {
  const games = await db
    .selectFrom("rated_games")
    .select(["rating_before", "rating_after"])
    .where("player_id", "=", playerId)
    .orderBy("ended_at", "desc")
    .limit(CHARTED_GAMES)
    .execute();
  return games
    .reverse()
    .flatMap((game, index) => (index === 0 ? [game.rating_before, game.rating_after] : game.rating_after));
}

async function recentHits(db: Db, playerId: string, withPrivate: boolean): Promise<HitFigures> {
  const summaries = await recentSummaries(db, { playerId, game: RANKED_GAME, most: MATCHES_TALLIED, withPrivate });
  return figuresOver(summaries.map((json) => JSON.parse(json)));
}

/** `viewerId` is "" for a caller without a token. */
export async function profileOf(db: Db, id: string, viewerId: string): Promise<Profile | undefined> {
  const guest = await db
    .selectFrom("guests")
    .select(["id", "name", "face", "bot"])
    .where("id", "=", id)
    .executeTakeFirst();
  if (!guest) return undefined;
  const { rating, games, wins, flag } = await ratingOf(db, id);
  const claims = await recentClaims(db, id, CLAIMS_SUMMED_UP);
  const right = claims.filter(({ wasRight }) => wasRight);
  const reactions = right.filter(({ wasForeseeable }) => !wasForeseeable).map(({ reactionMs }) => reactionMs);
  return {
    ...standingOf({ ...guest, rating, games }),
    bot: guest.bot === 1 || undefined,
    wins,
    history: await ratingHistory(db, id),
    medianReactionMs: reactions.length > 0 ? median(reactions) : null,
    bestReactionMs: reactions.length > 0 ? Math.min(...reactions) : null,
    accuracy: claims.length > 0 ? right.length / claims.length : null,
    hits: await recentHits(db, id, viewerId === id),
    matches: await recentMatches(db, id, viewerId),
    flag: flag && viewerId === id ? { reason: flag, message: FLAG_MESSAGES[flag] } : undefined,
  };
}
