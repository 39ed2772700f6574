import { Router } from "express";
import type { MatchResult } from "../../shared/ending.ts";
import type { MatchRecord } from "../../shared/record.ts";
import { RecordError, readAction } from "../../shared/record.ts";
import { deriveSeed, hashSecret } from "../../shared/seed.ts";
import type { Proof, PublishedMatch } from "../../shared/verify.ts";
import { Digest, endCauseOf } from "../../shared/verify.ts";
import { RequestError } from "../platform/errors.ts";
import { addressOf } from "../platform/http/requests.ts";
import { isId } from "../platform/ids.ts";
import type { Limits } from "../platform/limits.ts";
import type { Services } from "../platform/services.ts";
import { loadLateClaims } from "./claims/queries.ts";
import type { MatchRow } from "./load-match.ts";
import { actionPages, countActions, findMatchRow, loadHead } from "./load-match.ts";

/** A record counts towards its caller's limit once for each whole thousand, which few real matches reach. */
export const ACTIONS_PER_POINT = 1000;

type Head = Omit<MatchRecord, "actions"> & MatchResult & Proof & Pick<PublishedMatch, "lateClaims" | "standInMoves">;

/** A node of a newer release may have the rules, and a proxy tries the next one after a 503. */
function refuseUnknownRules(error: unknown): never {
  const isUnknown = error instanceof RecordError && error.reason === "unknown-rules";
  throw isUnknown ? new RequestError(503, "unavailable", error.message) : error;
}

/** The actions go out as they were stored. They are read only the first time, for the digest, which is then kept. */
async function publish({ store, games }: Services, row: MatchRow, extras: object): Promise<string> {
  const { db } = store;
  const { firstVersion: _, ...record } = await loadHead(db, row, games).catch(refuseUnknownRules);
  const hash = new Digest();
  const pages: string[] = [];
  const standInMoves: number[] = [];
  let last: string[] = [];
  for await (const page of actionPages(db, row.id)) {
    const texts = page.map(({ action }) => action);
    pages.push(texts.join(","));
    standInMoves.push(...page.filter(({ stand_in }) => stand_in === 1).map(({ sequence }) => sequence));
    last = texts.slice(-1);
    if (row.digest === null) hash.add(texts.map(readAction));
  }
  const digest = row.digest ?? hash.finish(record);
  if (row.digest === null) {
    // Nothing depends on this write, and the next caller tries again.
    store
      .commit((writer) => writer.updateTable("matches").set({ digest }).where("id", "=", row.id).execute())
      .catch(() => {});
  }
  const head: Head = {
    ...record,
    seedHash: hashSecret(record.secret),
    seed: deriveSeed(record.secret, record.salts),
    digest,
    endedBy: row.ended_by ?? endCauseOf({ actions: last.map(readAction) }),
    standInMoves,
    lateClaims: await loadLateClaims(db, row.id),
  };
  return `${JSON.stringify({ ...head, ...extras }).slice(0, -1)},"actions":[${pages.join(",")}]}`;
}

/** `extrasOf` gives the fields that other features add to a record. */
export function matchRoutes(
  services: Services,
  limits: Limits,
  extrasOf: (matchId: string) => Promise<object>,
): Router {
  const { db } = services.store;
  return Router().get("/api/matches/:id", async (request, response) => {
    const { id } = request.params;
    const row = isId(id) ? await findMatchRow(db, id) : undefined;
    // An unfinished match answers exactly as one that does not exist.
    if (!row || row.winner === null) throw new RequestError(404, "not-found", "No finished match has that id.");
    const points = Math.floor((await countActions(db, id)) / ACTIONS_PER_POINT);
    if (points > 0) await limits.spend("records", addressOf(request), points);
    // `send` would hash the whole of it, for an ETag that nobody may use.
    response.type("json").end(await publish(services, row, await extrasOf(id)));
  });
}
