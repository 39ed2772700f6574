import { type RequestHandler, Router } from "express";
import { isCode } from "../../shared/codes.ts";
import { readCode } from "../../shared/links.ts";
import type { Reservation } from "../hosting/room-calls.ts";
import type { TableIndex } from "../hosting/table-index.ts";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { addressOf } from "../platform/http/requests.ts";
import type { Limits } from "../platform/limits.ts";
import { callerOf, refuseIfBanned } from "../players/guests.ts";
import type { Strangers } from "../players/strangers.ts";
import type { JoinRequest, Lobby } from "./lobby.ts";

function readLimit(limit: unknown): number | undefined {
  if (limit === undefined) return undefined;
  if (typeof limit === "string" && /^\d{1,9}$/.test(limit)) return Number(limit);
  throw new RequestError(400, "bad-request", "limit: give a whole number, such as 12");
}

export function tableListRoutes(index: TableIndex, strangers: Strangers): Router {
  return Router().get("/api/tables", strangers.required, async ({ query }, response) => {
    response.json(await index.page(readLimit(query.limit)));
  });
}

/** The SDK does not escape a pasted link, and Express would refuse a broken escape in it, or cut it at a "?". */
function reduceLinkToCode(basePath: string): RequestHandler {
  return (request, _response, next) => {
    const code = isCode(request.url.slice(1)) ? request.url.slice(1) : readCode(request.url, basePath);
    if (isCode(code)) request.url = `/${code}`;
    next();
  };
}

/**
 * The route that the Colyseus SDK calls. Colyseus's own has no body limit, believes any forwarded address,
 * and hands a client's options to the room, so this one stands in its place.
 */
export function matchmakeRoutes(
  store: Store,
  lobby: Lobby,
  limits: Limits,
  strangers: Strangers,
  basePath: string,
): Router {
  const methods = new Map<string, (request: JoinRequest) => Promise<Reservation>>([
    ["joinOrCreate", (request) => lobby.joinOrCreate(request)],
    ["join", (request) => lobby.quickMatch(request, false)],
    ["create", (request) => lobby.create(request)],
    ["joinById", (request) => lobby.joinByCode(request)],
    ["reconnect", (request) => lobby.reconnect(request)],
  ]);

  const router = Router().use("/matchmake/joinById", reduceLinkToCode(basePath));
  return router.post("/matchmake/:method/*target", async (request, response) => {
    const method = methods.get(request.params.method);
    if (!method) throw new RequestError(404, "not-found", `Use one of: ${[...methods.keys()].join(", ")}.`);
    const address = limits.isOn ? addressOf(request) : "";
    const guest = refuseIfBanned(await callerOf(request, store));
    const join = {
      target: request.params.target.join("/"),
      options: request.body,
      guest,
      address,
      strangers: strangers.of(request),
    };
    // Here too, because a browser tells a page nothing of why a socket was refused.
    const refusal = limits.refusalOfConnection(address);
    if (refusal && request.params.method !== "reconnect" && !(await lobby.isOwnSeat(join))) throw refusal;
    const reservation = await method(join);
    // A node whose address is only a path is behind the same proxy that the caller came through, by whatever name.
    if (reservation.publicAddress?.startsWith("/"))
      reservation.publicAddress = request.host + reservation.publicAddress;
    // `json` would hash the answer for an ETag, though it is never cached.
    response.set("Content-Type", "application/json; charset=utf-8").end(JSON.stringify(reservation));
  });
}
