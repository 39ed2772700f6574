import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { TableRegistry } from "../../hosting/table-registry.ts";
import { RequestError } from "../../platform/errors.ts";
import { addressBehind } from "../../platform/http/addresses.ts";
import type { Limits } from "../../platform/limits.ts";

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
  trustedProxies: number,
  limits: Limits,
  tables: Pick<TableRegistry, "leadsToOwnSeat">,
): void {
  http.prependListener("upgrade", (request: IncomingMessage, socket: Duplex) => {
    const address = addressBehind(trustedProxies, request);
    const { url = "" } = request;
    // The transport parses the target outside any try, so one such as "*:x" would end the process.
    const refusal = url.startsWith("/")
      ? !tables.leadsToOwnSeat(url) && limits.refusalOfConnection(address)
      : new RequestError(400, "bad-request", "The request cannot be read.");
    if (refusal) turnAway(socket, refusal);
    else limits.countConnection(address, socket);
  });
}
