import { Router } from "express";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { isId } from "../platform/ids.ts";
import { callerOf } from "../players/guests.ts";
import { leaderboard, profileOf } from "./profiles.ts";

export function rankedRoutes(store: Store): Router {
  return Router()
    .get("/api/leaderboard", async (_request, response) => {
      response.json({ players: await leaderboard(store.db) });
    })
    .get("/api/players/:id", async (request, response) => {
      const { id } = request.params;
      const viewer = await callerOf(request, store);
      const profile = isId(id) ? await profileOf(store.db, id, viewer?.id ?? "") : undefined;
      if (!profile) throw new RequestError(404, "not-found", "No player has that id.");
      response.json(profile);
    });
}
