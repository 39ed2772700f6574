import { Router } from "express";
import { withoutOthers } from "../../shared/daily.ts";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { callerOf } from "../players/guests.ts";
import type { Strangers } from "../players/strangers.ts";
import { boardOf } from "./board.ts";
import { today, yesterday } from "./days.ts";

/** Yesterday is for a run that ends after midnight. */
function readDate(asked: unknown): string {
  const dates = [today(), yesterday()];
  const date = dates.find((known) => known === (asked ?? known));
  if (date) return date;
  throw new RequestError(400, "bad-request", `date: give ${dates.join(" or ")}`);
}

export function dailyRoutes(store: Store, strangers: Strangers): Router {
  return Router().get("/api/daily", async (request, response) => {
    const date = readDate(request.query.date);
    const board = await boardOf(store.db, date, (await callerOf(request, store))?.id);
    response.json(strangers.of(request).areAllowed ? board : withoutOthers(board));
  });
}
