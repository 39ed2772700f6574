import { Router } from "express";
import { RecordError } from "../../shared/record.ts";
import { RequestError } from "../platform/errors.ts";
import { addressOf } from "../platform/http/requests.ts";
import { isId } from "../platform/ids.ts";
import type { Limits } from "../platform/limits.ts";
import type { Services } from "../platform/services.ts";
import type { Strangers } from "../players/strangers.ts";
import { countActions, findMatchRow } from "./load-match.ts";
import { publishMatch } from "./publish-match.ts";

/** A record counts towards its caller's limit once for each whole thousand, which few real matches reach. */
export const ACTIONS_PER_POINT = 1000;

/** A node of a newer release may have the rules, and a proxy tries the next one after a 503. */
function refuseUnknownRules(error: unknown): never {
  const isUnknown = error instanceof RecordError && error.reason === "unknown-rules";
  throw isUnknown ? new RequestError(503, "unavailable", error.message) : error;
}

/** `extrasOf` gives the fields that other features add to a record. */
export function matchRoutes(
  services: Services,
  limits: Limits,
  strangers: Strangers,
  extrasOf: (matchId: string) => Promise<object>,
): Router {
  const { db } = services.store;
  return Router().get("/api/matches/:id", async (request, response) => {
    const { id } = request.params;
    const row = isId(id) ? await findMatchRow(db, id) : undefined;
    // An unfinished match answers exactly as one that does not exist.
    if (!row || row.winner === null) throw new RequestError(404, "not-found", "No finished match has that id.");
    await strangers.of(request).requireForTable(row.table_code);
    const points = Math.floor((await countActions(db, id)) / ACTIONS_PER_POINT);
    if (points > 0) await limits.spend("records", addressOf(request), points);
    // `send` would hash the whole of it, for an ETag that nobody may use.
    response.type("json").end(await publishMatch(services, row, await extrasOf(id)).catch(refuseUnknownRules));
  });
}
