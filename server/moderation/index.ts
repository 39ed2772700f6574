import { matchMaker } from "@colyseus/core";
import { Router } from "express";
import type { Feature } from "../hosting/feature.ts";
import { PeriodicTask } from "../platform/periodic-task.ts";
import { noteActivity, pruneActivity } from "./activity.ts";
import { eraseFromActs, pruneActs } from "./acts.ts";
import { adminRoutes } from "./admin-routes.ts";
import { Enforcer } from "./enforcer.ts";
import { playerRoutes } from "./player-routes.ts";
import { fillSearchKeys } from "./players.ts";
import { eraseReporter, pruneReports, REPORTS_MADE } from "./reports.ts";
import { RollCall } from "./roll-call.ts";

const POLL_EVERY_MS = 1000;
const COUNT_EVERY_MS = 60_000;

/** Acts are enforced without ADMIN_TOKEN too, since the command line needs none. */
export const moderation: Feature = {
  eraseGuest: async (db, playerId) => (await eraseReporter(db, playerId)) || eraseFromActs(db, playerId),
  guestRows: [REPORTS_MADE, { table: "admin_acts", by: "player_id", order: ["sequence"] }],

  async prune(store, { matchDays }) {
    await pruneReports(store);
    await pruneActs(store, matchDays);
    await pruneActivity(store);
    await fillSearchKeys(store);
  },

  async start(context) {
    const { services, cluster, limits } = context;
    const { store, log } = services;
    const enforcer = new Enforcer(context);
    const rollCall = new RollCall(context, enforcer);
    await enforcer.start();
    await rollCall.listen();

    async function countHeads(): Promise<void> {
      const [oldest] = await cluster.nodes();
      if (oldest?.id === matchMaker.processId) await noteActivity(store, await rollCall.take());
    }

    const tasks = [
      new PeriodicTask("acts", POLL_EVERY_MS, log, () => enforcer.poll()),
      new PeriodicTask("activity", COUNT_EVERY_MS, log, countHeads),
    ];
    return {
      routes: Router().use(playerRoutes(store, limits), adminRoutes(context, enforcer, rollCall)),
      // Not awaited: an act that is cut short stays due.
      async stop() {
        for (const task of tasks) void task.stop();
      },
    };
  },
};
