// The host's API. app/http/admin.ts lets no request under /api/admin come this far without ADMIN_TOKEN.
import { Router } from "express";
import * as z from "zod";
import { WORD_LISTS } from "../../shared/admin.ts";
import type { FeatureContext } from "../hosting/feature.ts";
import { RequestError } from "../platform/errors.ts";
import { bodyOf } from "../platform/http/requests.ts";
import { noteActivity } from "./activity.ts";
import { actsBefore } from "./acts.ts";
import type { Enforcer } from "./enforcer.ts";
import { Moderator } from "./moderator.ts";
import { fileOf, readPlayerId, searchPlayers } from "./players.ts";
import { reportCounts } from "./reports.ts";
import type { RollCall } from "./roll-call.ts";
import { loadWords } from "./words.ts";

const FLAGS_LISTED = 200;
const MAX_SEARCH_LENGTH = 500;

export const playerChangesSchema = z.strictObject({
  name: z.string().nullable().optional(),
  nameForced: z.literal(false).optional(),
  unlisted: z.boolean().optional(),
  banned: z.boolean().optional(),
});
export const wordSchema = z.strictObject({ list: z.enum(WORD_LISTS) });
export const noticeSchema = z.strictObject({ text: z.string() });

function readSearch(q: unknown = ""): string {
  if (typeof q === "string" && q.length <= MAX_SEARCH_LENGTH) return q;
  throw new RequestError(400, "bad-request", "q: give the start of one name, one id, or a tournament's code");
}

function readSequence(before: unknown): number | undefined {
  if (before === undefined) return undefined;
  if (typeof before === "string" && /^\d{1,9}$/.test(before)) return Number(before);
  throw new RequestError(400, "bad-request", "before: give the sequence number of an act");
}

export function adminRoutes({ services, guests }: FeatureContext, enforcer: Enforcer, rollCall: RollCall): Router {
  const { store, log } = services;
  const { db } = store;
  const moderator = new Moderator(store, guests, "api");
  return Router()
    .get("/api/admin/status", async (_request, response) => {
      response.json(await noteActivity(store, await rollCall.take()));
    })
    .get("/api/admin/reports", async (_request, response) => {
      response.json({ reports: await reportCounts(db) });
    })
    .delete("/api/admin/reports/:id", async ({ params }, response) => {
      await moderator.dismissReports(readPlayerId(params.id));
      response.status(204).end();
    })
    .get("/api/admin/flags", async (_request, response) => {
      response.json({ flags: await guests.flagged(db, FLAGS_LISTED) });
    })
    .delete("/api/admin/flags/:id", async ({ params }, response) => {
      await moderator.clearFlag(readPlayerId(params.id));
      response.status(204).end();
    })
    .get("/api/admin/players", async ({ query }, response) => {
      response.json({ players: await searchPlayers(store, guests, readSearch(query.q)) });
    })
    .get("/api/admin/players/:id", async ({ params }, response) => {
      response.json(await fileOf(db, guests, readPlayerId(params.id)));
    })
    .patch("/api/admin/players/:id", async (request, response) => {
      const player = await moderator.changePlayer(
        readPlayerId(request.params.id),
        bodyOf(request, playerChangesSchema),
      );
      // The act is stored, so the host must not be told that it failed.
      await enforcer
        .carryOutDue(player.id)
        .catch((err: unknown) => log.warn({ err }, "An act of the host has not reached every room yet"));
      await rollCall.take();
      response.json(player);
    })
    .get("/api/admin/words", async (_request, response) => {
      response.json(await loadWords(db));
    })
    .put("/api/admin/words/:word", async (request, response) => {
      await moderator.addWord(request.params.word, bodyOf(request, wordSchema).list);
      await rollCall.take();
      response.json(await loadWords(db));
    })
    .delete("/api/admin/words/:word", async ({ params }, response) => {
      await moderator.removeWord(params.word);
      await rollCall.take();
      response.json(await loadWords(db));
    })
    .post("/api/admin/notice", async (request, response) => {
      await moderator.sendNotice(bodyOf(request, noticeSchema).text);
      const { people } = await noteActivity(store, await rollCall.take());
      response.json({ people });
    })
    .get("/api/admin/acts", async ({ query }, response) => {
      response.json({ acts: await actsBefore(db, readSequence(query.before)) });
    });
}
