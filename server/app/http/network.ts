import { type Request, Router } from "express";
import ipaddr from "ipaddr.js";
import { isLoopback, type NetworkAddresses } from "../../../shared/network.ts";
import type { Settings } from "../../platform/settings.ts";

const PROXY_HEADER = /^(forwarded|via|x-forwarded-.+|x-real-ip)$/;
const NOT_LOCAL: NetworkAddresses = { origins: [], reason: "not-local" };

/** A proxy on this machine makes every visitor look local. One that adds no header often still speaks HTTP/1.0. */
function showsProxy({ headers, httpVersion }: Request): boolean {
  return httpVersion === "1.0" || Object.keys(headers).some((name) => PROXY_HEADER.test(name));
}

/**
 * Another site's page in a browser on this machine calls from loopback too. Its `Origin` gives it away or, if it has
 * pointed its own name at 127.0.0.1, its `Host`. A port other than ours has been forwarded from somewhere.
 */
function isFromOwnPage({ headers: { host, origin }, socket }: Request): boolean {
  const site = `http://${host}`;
  if (!URL.canParse(site) || (origin !== undefined && origin !== site)) return false;
  const url = new URL(site);
  return isLoopback(url) && Number(url.port || 80) === socket.localPort;
}

export function isFromThisMachine(request: Request): boolean {
  const { remoteAddress = "" } = request.socket;
  const isOnLoopback = ipaddr.isValid(remoteAddress) && ipaddr.process(remoteAddress).range() === "loopback";
  return isOnLoopback && !showsProxy(request) && isFromOwnPage(request);
}

/** `findAddresses` is asked each time, because a laptop moves between networks. */
export function networkRoutes({ trustProxy, publicAddress }: Settings, findAddresses: () => NetworkAddresses): Router {
  const isBehindProxy = trustProxy > 0 || publicAddress !== undefined;
  return Router().get("/api/network", (request, response) => {
    response.json(!isBehindProxy && isFromThisMachine(request) ? findAddresses() : NOT_LOCAL);
  });
}
