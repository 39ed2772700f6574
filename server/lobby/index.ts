import type { Feature } from "../hosting/feature.ts";
import { CASUAL_MODES } from "../table/modes/index.ts";
import { tableListRoutes } from "./routes.ts";
/** Casual play: the tables that the lobby itself opens, and the list of them. */
export const casual: Feature = {
  modes: CASUAL_MODES,
  start: async ({ tables, strangers }) => ({ routes: tableListRoutes(tables.index, strangers) }),
};
