import type { IncomingMessage, Server } from "node:http";
import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { Tally } from "../cluster/tally.ts";
import type { Settings } from "../settings.ts";

/** On all nodes together, give or take what the others opened in the last second. */
export const MAX_CONNECTIONS_PER_ADDRESS = 500;

/** As Express finds it: each trusted proxy vouches for one more address from the end of the list. */
function addressOf({ headers, socket }: IncomingMessage, trustProxy: number): string {
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  const chain = [...forwarded.map((address) => address.trim()).filter(Boolean), socket.remoteAddress ?? ""];
  return chain[Math.max(0, chain.length - 1 - trustProxy)] ?? "";
}

function turnAway(socket: Duplex, status: number, code: string, message: string): void {
  const body = JSON.stringify({ code, message });
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}`;
  // The transport passes over a socket that has been ended.
  socket.on("error", () => {}).end(`${head}\r\nConnection: close\r\n\r\n${body}`);
}

/** Looks at each WebSocket request before the transport does. */
export function guardUpgrades(http: Server, { trustProxy, limits }: Settings, open: Tally): void {
  http.prependListener("upgrade", (request: IncomingMessage, socket: Duplex) => {
    // The transport parses this outside any try, so a target such as "*:x" would end the process.
    if (!request.url?.startsWith("/")) return turnAway(socket, 400, "bad-request", "The request cannot be read.");
    const address = addressOf(request, trustProxy);
    if (limits === "on" && open.total(address) >= MAX_CONNECTIONS_PER_ADDRESS) {
      return turnAway(
        socket,
        429,
        "too-many",
        `The limit is ${MAX_CONNECTIONS_PER_ADDRESS} connections from one address.`,
      );
    }
    open.add(address, 1);
    socket.once("close", () => open.add(address, -1));
  });
}
