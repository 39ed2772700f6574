import { Router } from "express";
import { RecordError } from "../../shared/record.ts";
import { NOBODY } from "../../shared/seats.ts";
import { proofOf } from "../../shared/verify.ts";
import { RequestError } from "../platform/errors.ts";
import { isId } from "../platform/ids.ts";
import type { Services } from "../platform/services.ts";
import { loadLateClaims } from "./claims/queries.ts";
import { loadMatch } from "./queries.ts";

/** A node of a newer release may have the rules, and a proxy tries the next one after a 503. */
function refuseUnknownRules(error: unknown): never {
  const isUnknown = error instanceof RecordError && error.reason === "unknown-rules";
  throw isUnknown ? new RequestError(503, "unavailable", error.message) : error;
}

/** `extrasOf` gives the fields that other features add to a record. */
export function matchRoutes({ store, games }: Services, extrasOf: (matchId: string) => Promise<object>): Router {
  return Router().get("/api/matches/:id", async ({ params: { id } }, response) => {
    const match = isId(id) ? await loadMatch(store.db, id, games).catch(refuseUnknownRules) : undefined;
    // An unfinished match answers exactly as one that does not exist.
    if (!match || match.winner === NOBODY) throw new RequestError(404, "not-found", "No finished match has that id.");
    const { firstVersion: _, ...record } = match;
    const lateClaims = await loadLateClaims(store.db, id);
    response.json({ ...record, ...proofOf(record), lateClaims, ...(await extrasOf(id)) });
  });
}
