import { Router } from "express";
import type { PastMatch } from "../../shared/ranked.ts";
import { findMatchRow } from "../match/load-match.ts";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { isId } from "../platform/ids.ts";
import { callerOf } from "../players/guests.ts";
import type { Strangers } from "../players/strangers.ts";
import { leaderboard, profileOf } from "./profiles.ts";

export function rankedRoutes(store: Store, strangers: Strangers): Router {
  return Router()
    .get("/api/leaderboard", strangers.required, async (_request, response) => {
      response.json({ players: await leaderboard(store.db) });
    })
    .get("/api/players/:id", strangers.requiredOfOthers, async (request, response) => {
      const { id } = request.params;
      const viewer = await callerOf(request, store);
      const profile = isId(id) ? await profileOf(store.db, id, viewer?.id ?? "") : undefined;
      if (!profile) throw new RequestError(404, "not-found", "No player has that id.");
      const tableOf = async ({ id }: PastMatch): Promise<string> =>
        (await findMatchRow(store.db, id))?.table_code ?? "";
      response.json({ ...profile, matches: await strangers.of(request).filter(profile.matches, tableOf) });
    });
}
