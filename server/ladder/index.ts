import { LADDER } from "../../shared/ladder.ts";
import type { Feature } from "../hosting/feature.ts";
import { LadderMode } from "./mode.ts";
import { planRung } from "./plan.ts";
import { eraseFromLadder } from "./progress.ts";
import { ladderRoutes } from "./routes.ts";

/** Thirty bots, each a little quicker than the last. A guest's progress is kept for as long as the guest is. */
export const ladder: Feature = {
  modes: { [LADDER]: (table) => new LadderMode(table) },
  soloKinds: [LADDER],
  eraseGuest: eraseFromLadder,
  guestRows: [{ table: "ladders", by: "player_id", order: [] }],
  start: async ({ services, strangers }) => ({
    routes: ladderRoutes(services.store, strangers),
    planners: { [LADDER]: planRung },
  }),
};
