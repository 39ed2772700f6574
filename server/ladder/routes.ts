import { Router } from "express";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { isId } from "../platform/ids.ts";
import { findGuest } from "../players/guests.ts";
import type { Strangers } from "../players/strangers.ts";
import { progressOf } from "./progress.ts";

export function ladderRoutes({ db }: Store, strangers: Strangers): Router {
  return Router().get("/api/players/:id/ladder", strangers.requiredOfOthers, async ({ params: { id } }, response) => {
    if (!isId(id) || !(await findGuest(db, id))) throw new RequestError(404, "not-found", "No player has that id.");
    response.json(await progressOf(db, id));
  });
}
