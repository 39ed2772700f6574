import { defineRoom } from "@colyseus/core";
import { DAILY_ROOM } from "../../shared/daily.ts";
import type { Feature } from "../hosting/feature.ts";
import { DailyRoom } from "./daily-room.ts";
import { DailyEntrance } from "./entrance.ts";
import { claimsOfLastRun, eraseFromRuns, pruneRuns, type RaiseFlag, relistRuns } from "./queries.ts";
import { dailyRoutes } from "./routes.ts";
import { TIMING } from "./run.ts";

/** A guest has one flag, which is kept by ranked play. Only tests give a `timing`: no setting or client can. */
export function dailyRace(raiseFlag: RaiseFlag, timing = TIMING): Feature {
  return {
    rooms: () => ({ [DAILY_ROOM]: defineRoom(DailyRoom) }),
    eraseGuest: eraseFromRuns,
    guestRows: [{ table: "daily_runs", by: "player_id", order: ["date"], omit: ["node_id", "lease"] }],
    relistGuest: relistRuns,
    claimsOf: claimsOfLastRun,
    prune: (store, { matchDays }) => pruneRuns(store, matchDays),

    async start(context) {
      const entrance = new DailyEntrance(context, { raiseFlag, timing });
      await entrance.listen();
      return {
        routes: dailyRoutes(context.services.store, context.strangers),
        entrances: { [DAILY_ROOM]: (visitor) => entrance.reserve(visitor) },
        expelGuest: (playerId) => entrance.expel(playerId),
        renameGuest: (playerId, name) => entrance.rename(playerId, name),
      };
    },
  };
}
