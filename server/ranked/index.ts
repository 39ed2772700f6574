import { defineRoom } from "@colyseus/core";
import { RANKED_ROOM } from "../../shared/ranked.ts";
import type { Feature } from "../hosting/feature.ts";
import { eraseFromClaims, recentClaims } from "./claims.ts";
import { DuelMode } from "./duel.ts";
import { CLAIMS_REVIEWED } from "./fair-play.ts";
import { Queue } from "./queue.ts";
import { QueueRoom } from "./queue-room.ts";
import { eraseFromRatings, ratingChanges, relistRating } from "./ratings.ts";
import { rankedRoutes } from "./routes.ts";

export const ranked: Feature = {
  modes: { ranked: (table) => new DuelMode(table) },
  rooms: () => ({ [RANKED_ROOM]: defineRoom(QueueRoom) }),

  eraseGuest: async (db, playerId) => (await eraseFromClaims(db, playerId)) || eraseFromRatings(db, playerId),
  guestRows: [
    { table: "ratings", by: "player_id", order: [] },
    { table: "rated_games", by: "player_id", order: ["ended_at", "match_id"] },
    { table: "claims", by: "ranked_player_id", order: ["made_at", "match_id", "sequence"] },
  ],
  relistGuest: relistRating,
  claimsOf: (db, playerId, until) => recentClaims(db, playerId, CLAIMS_REVIEWED, 0, until),

  describeMatch: async (db, matchId) => ({ ratings: await ratingChanges(db, matchId) }),

  async start(context) {
    const queue = new Queue(context);
    await queue.listen();
    return {
      routes: rankedRoutes(context.services.store, context.strangers),
      entrances: {
        [RANKED_ROOM]: (visitor, strangers) => {
          strangers.require();
          return queue.reserve(visitor);
        },
      },
      expelGuest: (playerId) => queue.forget(playerId),
    };
  },
};
