// What a player can do about another: report them to the host, and block them.
import { type Request, Router } from "express";
import * as z from "zod";
import { REASONS, type Reason } from "../../shared/reasons.ts";
import { REPORT_REASONS } from "../../shared/safety.ts";
import type { Db } from "../platform/db/schema.ts";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { addressOf, bodyOf, tokenOf } from "../platform/http/requests.ts";
import { isId } from "../platform/ids.ts";
import type { Limits } from "../platform/limits.ts";
import { addBlock, blockedPlayers, removeBlock } from "../players/blocks.ts";
import { lockBoth, refuseIfBanned, signIn } from "../players/guests.ts";
import { addReport, hasReportedEnough } from "./reports.ts";

export const reportSchema = z.strictObject({ playerId: z.string(), reason: z.enum(REPORT_REASONS) });

const NO_PLAYER = new RequestError(404, "not-found", "No player has that id.");

function overLimit(status: number, reason: Reason): RequestError {
  return new RequestError(status, "too-many", REASONS[reason], { reason });
}

export function playerRoutes(store: Store, limits: Limits): Router {
  async function callerIdOf(request: Request, limited: "reports" | "blocks"): Promise<string> {
    const caller = await signIn(store, tokenOf(request));
    if (limited === "reports") refuseIfBanned(caller);
    await limits.spend(limited, addressOf(request));
    return caller.id;
  }

  /** Runs `write` while neither guest can be deleted. It returns its refusal, since one that it threw would fail the commit. */
  async function writeAbout(
    callerId: string,
    playerId: string,
    write: (db: Db) => Promise<RequestError | undefined>,
  ): Promise<void> {
    if (playerId === callerId)
      throw new RequestError(400, "bad-request", "playerId: name a player other than yourself");
    if (!isId(playerId)) throw NO_PLAYER;
    let refusal: RequestError | undefined;
    await store.commit(async (db) => {
      refusal = (await lockBoth(db, callerId, playerId)) ? await write(db) : NO_PLAYER;
    });
    if (refusal) throw refusal;
  }

  return Router()
    .post("/api/reports", async (request, response) => {
      const reporterId = await callerIdOf(request, "reports");
      const { playerId, reason } = bodyOf(request, reportSchema);
      await writeAbout(reporterId, playerId, async (db) => {
        if (limits.isOn && (await hasReportedEnough(db, reporterId))) return overLimit(429, "too-many-reports");
        await addReport(db, { playerId, reason, reporterId });
        return undefined;
      });
      response.status(204).end();
    })
    .get("/api/me/blocks", async (request, response) => {
      const { id } = await signIn(store, tokenOf(request));
      response.json({ blocks: await blockedPlayers(store.db, id) });
    })
    .put("/api/me/blocks/:id", async (request, response) => {
      const [callerId, { id }] = [await callerIdOf(request, "blocks"), request.params];
      await writeAbout(callerId, id, async (db) =>
        (await addBlock(db, callerId, id)) ? undefined : overLimit(409, "too-many-blocks"),
      );
      response.status(204).end();
    })
    .delete("/api/me/blocks/:id", async (request, response) => {
      const [callerId, { id }] = [await callerIdOf(request, "blocks"), request.params];
      if (!isId(id)) throw NO_PLAYER;
      await store.commit((db) => removeBlock(db, callerId, id));
      response.status(204).end();
    });
}
