import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { TableRegistry } from "../../hosting/table-registry.ts";
import { RequestError } from "../../platform/errors.ts";
import { addressBehind } from "../../platform/http/addresses.ts";
import type { Limits } from "../../platform/limits.ts";
import type { Settings } from "../../platform/settings.ts";
import { isUnderBase, outsideBase } from "./base-path.ts";

function turnAway(socket: Duplex, { status, body: answer }: RequestError): void {
  const body = JSON.stringify(answer);
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Content-Type: application/json",
    `Content-Length: ${body.length}`,
    "Connection: close",
  ];
  // The transport passes over a socket that has been ended. The caller may never close its half.
  socket.on("error", () => {}).end([...head, "", body].join("\r\n"), () => socket.destroy());
}

/** Looks at each WebSocket request before the transport does. */
export function guardUpgrades(
  http: Server,
  { trustProxy, basePath, publicAddress }: Settings,
  limits: Limits,
  tables: Pick<TableRegistry, "leadsToOwnSeat">,
): void {
  function refusalOf(url: string, address: string): RequestError | undefined {
    // The transport parses the target outside any try, so one such as "*:x" would end the process.
    if (!url.startsWith("/")) return new RequestError(400, "bad-request", "The request cannot be read.");
    // A proxy may cut off all of a node's own path.
    if (publicAddress === undefined && !isUnderBase(basePath, url)) return outsideBase(basePath);
    return tables.leadsToOwnSeat(url) ? undefined : limits.refusalOfConnection(address);
  }

  http.prependListener("upgrade", (request: IncomingMessage, socket: Duplex) => {
    const address = addressBehind(trustProxy, request);
    const refusal = refusalOf(request.url ?? "", address);
    if (refusal) turnAway(socket, refusal);
    else limits.countConnection(address, socket);
  });
}
