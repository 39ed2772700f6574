import { Router } from "express";
import { RequestError } from "../errors.ts";
import { isId } from "../ids.ts";
import { leaderboard, profileOf } from "../players/profiles.ts";
import type { Store } from "../store/store.ts";
import { callerOf } from "./requests.ts";

export function playerRoutes(store: Store): Router {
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
