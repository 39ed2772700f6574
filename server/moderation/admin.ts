import { matchMaker } from "@colyseus/core";
import type { Feature } from "../hosting/feature.ts";
import { PeriodicTask } from "../platform/periodic-task.ts";
import { noteActivity, pruneActivity } from "./activity.ts";
import { eraseFromActs, pruneActs } from "./acts.ts";
import { adminRoutes } from "./admin-routes.ts";
import { Enforcer } from "./enforcer.ts";
import { fillSearchKeys } from "./players.ts";
import { RollCall } from "./roll-call.ts";

const POLL_EVERY_MS = 1000;
const COUNT_EVERY_MS = 60_000;

/** The host's side of moderation. It runs without ADMIN_TOKEN too, since the command line needs none. */
export const admin: Feature = {
  eraseGuest: eraseFromActs,

  async prune(store, { matchDays }) {
    await pruneActs(store, matchDays);
    await pruneActivity(store);
    await fillSearchKeys(store);
  },

  async start(context) {
    const { services, cluster } = context;
    const enforcer = new Enforcer(context);
    const rollCall = new RollCall(context, enforcer);
    await enforcer.start();
    await rollCall.listen();

    async function countHeads(): Promise<void> {
      const [oldest] = await cluster.nodes();
      if (oldest?.id === matchMaker.processId) await noteActivity(services.store, await rollCall.take());
    }

    const tasks = [
      new PeriodicTask("acts", POLL_EVERY_MS, services.log, () => enforcer.poll()),
      new PeriodicTask("activity", COUNT_EVERY_MS, services.log, countHeads),
    ];
    return {
      routes: adminRoutes(context, enforcer, rollCall),
      // Not awaited: an act that is cut short stays due.
      async stop() {
        for (const task of tasks) void task.stop();
      },
    };
  },
};
