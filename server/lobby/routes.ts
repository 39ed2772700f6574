import type { matchMaker } from "@colyseus/core";
import { Router } from "express";
import { RANKED_ROOM } from "../../shared/ranked.ts";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { addressOf, callerOf } from "../platform/http/requests.ts";
import type { Limits } from "../platform/limits.ts";
import type { JoinRequest, Lobby } from "./lobby.ts";

/**
 * The route that the Colyseus SDK calls. Colyseus's own has no body limit, believes any forwarded address,
 * and hands a client's options to the room, so this one stands in its place.
 */
export function matchmakeRoutes(store: Store, lobby: Lobby, limits: Limits): Router {
  const methods = new Map<string, (request: JoinRequest) => Promise<matchMaker.ISeatReservation>>([
    [
      "joinOrCreate",
      (request) => (request.target === RANKED_ROOM ? lobby.queue(request) : lobby.quickMatch(request, true)),
    ],
    ["join", (request) => lobby.quickMatch(request, false)],
    ["create", (request) => lobby.create(request)],
    ["joinById", (request) => lobby.joinByCode(request)],
    ["reconnect", (request) => lobby.reconnect(request)],
  ]);

  // The target is the rest of the path, because the SDK does not escape a pasted link.
  return Router().post("/matchmake/:method/*target", async (request, response) => {
    const method = methods.get(request.params.method);
    if (!method) throw new RequestError(404, "not-found", `Use one of: ${[...methods.keys()].join(", ")}.`);
    const address = addressOf(request);
    // Here too, because a browser tells a page nothing of why a socket was refused.
    const refusal = limits.refusalOfConnection(address);
    if (refusal) throw refusal;
    const guest = await callerOf(request, store);
    const target = request.params.target.join("/");
    const reservation = await method({ target, options: request.body, guest, address });
    // A node whose address is only a path is behind the same proxy that the caller came through, by whatever name.
    if (reservation.publicAddress?.startsWith("/"))
      reservation.publicAddress = request.host + reservation.publicAddress;
    response.json(reservation);
  });
}
