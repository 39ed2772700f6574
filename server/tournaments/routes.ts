import { type Request, Router } from "express";
import { isCode } from "../../shared/codes.ts";
import { readCode } from "../../shared/links.ts";
import type { TournamentReport } from "../../shared/tournament.ts";
import type { FeatureContext } from "../hosting/feature.ts";
import { joinError, RequestError } from "../platform/errors.ts";
import { addressOf, bodyOf, tokenOf } from "../platform/http/requests.ts";
import { isId } from "../platform/ids.ts";
import { callerOf, refuseIfBanned, signIn } from "../players/guests.ts";
import { tableStatus } from "../table/queries.ts";
import { csvOf } from "./csv.ts";
import { matchesOf } from "./match-history.ts";
import { isMember } from "./membership.ts";
import { createTournament, newTournamentSchema, planTournament } from "./new-tournament.ts";
import { findTournament, type StoredTournament } from "./queries.ts";
import { listPublic, reportOn } from "./reports.ts";
import { StandingsReader } from "./standings-reader.ts";

export function tournamentRoutes({ services: { store, games }, limits, strangers, settings }: FeatureContext): Router {
  const { db } = store;
  const reader = new StandingsReader(db);

  /** A code is all that guards a private tournament, so wrong ones are limited as at the tables. */
  async function named(request: Request, typed: string, callerId: string | undefined): Promise<StoredTournament> {
    const [code, address] = [readCode(typed, settings.basePath), addressOf(request)];
    const isOwn = isCode(code) && callerId !== undefined && (await isMember(db, code, callerId));
    if (!isOwn) await limits.check("wrongCodes", address);
    const stored = isCode(code) ? await findTournament(db, code) : undefined;
    if (stored)
      return strangers
        .of(request)
        .requireForTable(code)
        .then(() => stored);
    // The home page's box asks here about a table's code too.
    if (!isCode(code) || !(await tableStatus(db, code))) await limits.spend("wrongCodes", address);
    throw new RequestError(404, "not-found", "No tournament has that code.");
  }

  async function report(request: Request, typed: string, callerId: string | undefined): Promise<TournamentReport> {
    const stored = await named(request, typed, callerId);
    return reportOn(stored, await reader.read(stored.setup.code), callerId);
  }

  return Router()
    .post("/api/tournaments", async (request, response) => {
      const { id } = refuseIfBanned(await signIn(store, tokenOf(request)));
      const plan = planTournament(games, bodyOf(request, newTournamentSchema), id);
      if (!plan.setup.options.private) {
        strangers.of(request).require();
        await limits.spend("publicTournaments", addressOf(request));
      }
      await limits.spend("tournaments", addressOf(request));
      const code = await createTournament(store, plan);
      response.json(await report(request, code, id));
    })
    .get("/api/tournaments", strangers.required, async (_request, response) => {
      response.json({ tournaments: await listPublic(db) });
    })
    .get("/api/tournaments/:code", async (request, response) => {
      const caller = await callerOf(request, store);
      response.json(await report(request, request.params.code, caller?.id));
    })
    .get("/api/tournaments/:code/results.csv", async (request, response) => {
      const caller = await callerOf(request, store);
      const { code, standings } = await report(request, request.params.code, caller?.id);
      const delimiter = request.query.separator === "semicolon" ? ";" : ",";
      response.attachment(`nyumba-${code}.csv`).send(csvOf(standings, delimiter));
    })
    .get("/api/tournaments/:code/players/:playerId/matches", async (request, response) => {
      const { id } = await signIn(store, tokenOf(request));
      const { setup } = await named(request, request.params.code, id);
      if (!(await isMember(db, setup.code, id)))
        throw joinError("not-welcome", "Only those in a tournament can open its matches.");
      const { playerId } = request.params;
      response.json({ matches: isId(playerId) ? await matchesOf(db, setup.code, playerId) : [] });
    });
}
