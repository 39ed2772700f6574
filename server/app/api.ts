import type { Router } from "express";
import type { OwnTable } from "../../shared/table.ts";
import type { Feature, FeatureContext, RunningFeature } from "../hosting/feature.ts";
import { Lobby } from "../lobby/lobby.ts";
import { matchmakeRoutes } from "../lobby/routes.ts";
import { matchRoutes } from "../match/routes.ts";
import { guestDataRoute } from "../players/data-route.ts";
import type { GuestAffairs } from "../players/routes.ts";
import { guestRoutes } from "../players/routes.ts";
import { seatsHeldBy } from "../table/guest-tables.ts";
import { guestRowsOf } from "./features.ts";
import { guestControlOf } from "./guest-control.ts";

export interface Api {
  /** The features' own, and those that draw on all of them. */
  readonly routes: Router[];
  stop(): Promise<unknown>;
}

export async function startApi(features: readonly Feature[], context: Omit<FeatureContext, "guests">): Promise<Api> {
  const { settings, services, cluster, tables, limits, strangers } = context;
  const { store } = services;
  const running: RunningFeature[] = [];
  const guests = guestControlOf(features, running, store, tables);
  for (const feature of features) running.push((await feature.start?.({ ...context, guests })) ?? {});
  const entrances = new Map(running.flatMap((feature) => Object.entries(feature.entrances ?? {})));
  const planners = new Map(running.flatMap((feature) => Object.entries(feature.planners ?? {})));
  const venues = new Map(running.flatMap((feature) => Object.entries(feature.venues ?? {})));

  const affairs: GuestAffairs = {
    async describe(playerId, request) {
      const asked = strangers.of(request);
      const seats = await asked.filter(await seatsHeldBy(store.db, playerId), ({ code }) => code);
      const own = seats.flatMap(({ code, game, standing }): OwnTable[] => {
        if (standing === "done") return [];
        return [standing === "left" ? { code, game, left: true } : { code, game }];
      });
      const extras = await Promise.all(running.map((feature) => feature.describeGuest?.(playerId, asked)));
      return Object.assign({ tables: own }, ...extras);
    },
    delete: guests.delete,
  };

  async function extrasOfMatch(matchId: string): Promise<object> {
    return Object.assign(
      {},
      ...(await Promise.all(features.map((feature) => feature.describeMatch?.(store.db, matchId)))),
    );
  }

  const routes = [
    matchmakeRoutes(
      store,
      new Lobby(services, cluster, tables, entrances, planners, venues, limits),
      limits,
      strangers,
      settings.basePath,
    ),
    guestRoutes(store, limits, affairs),
    guestDataRoute(store, limits, guestRowsOf(features)),
    matchRoutes(services, limits, strangers, extrasOfMatch),
    ...running.flatMap(({ routes }) => routes ?? []),
  ];
  return { routes, stop: () => Promise.all(running.map((feature) => feature.stop?.())) };
}
