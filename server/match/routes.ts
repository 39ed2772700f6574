import { Router } from "express";
import { NOBODY } from "../../shared/seats.ts";
import { type PublishedMatch, proofOf } from "../../shared/verify.ts";
import { PublicTables } from "../lobby/table-list.ts";
import type { Cluster } from "../platform/cluster/cluster.ts";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { isId } from "../platform/ids.ts";
import { ratingChanges } from "../ranked/ratings.ts";
import { loadLateClaims } from "./claims/queries.ts";
import { loadMatch } from "./queries.ts";

function readLimit(limit: unknown): number | undefined {
  if (limit === undefined) return undefined;
  if (typeof limit === "string" && /^\d{1,9}$/.test(limit)) return Number(limit);
  throw new RequestError(400, "bad-request", "limit: give a whole number, such as 12");
}

export function tableRoutes(store: Store, cluster: Cluster): Router {
  const publicTables = new PublicTables(cluster);
  return Router()
    .get("/api/tables", async ({ query }, response) => {
      response.json(await publicTables.list(readLimit(query.limit)));
    })
    .get("/api/matches/:id", async ({ params: { id } }, response) => {
      const match = isId(id) ? await loadMatch(store.db, id) : undefined;
      // An unfinished match answers exactly as one that does not exist.
      if (!match || match.winner === NOBODY) throw new RequestError(404, "not-found", "No finished match has that id.");
      const { firstVersion: _, ...record } = match;
      const lateClaims = await loadLateClaims(store.db, id);
      const ratings = await ratingChanges(store.db, id);
      response.json({ ...record, ...proofOf(record), lateClaims, ratings } satisfies PublishedMatch);
    });
}
