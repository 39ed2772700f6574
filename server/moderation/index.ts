import type { Feature } from "../hosting/feature.ts";
import { playerRoutes } from "./player-routes.ts";
import { eraseReporter, pruneReports, REPORTS_MADE } from "./reports.ts";

export const moderation: Feature = {
  eraseGuest: eraseReporter,
  guestRows: [REPORTS_MADE, { table: "admin_acts", by: "player_id", order: ["sequence"] }],
  prune: pruneReports,
  start: async ({ services, limits }) => ({ routes: playerRoutes(services.store, limits) }),
};
