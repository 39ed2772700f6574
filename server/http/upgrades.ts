import type { IncomingMessage, Server } from "node:http";
import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { Settings } from "../settings.ts";

/** Counted by each node for itself. */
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
export function guardUpgrades(http: Server, { trustProxy, limits }: Settings): void {
  const open = new Map<string, number>();
  const count = (address: string, change: number): void => {
    const total = (open.get(address) ?? 0) + change;
    if (total > 0) open.set(address, total);
    else open.delete(address);
  };

  http.prependListener("upgrade", (request: IncomingMessage, socket: Duplex) => {
    // The transport parses this outside any try, so a target such as "*:x" would end the process.
    if (!request.url?.startsWith("/")) return turnAway(socket, 400, "bad-request", "The request cannot be read.");
    const address = addressOf(request, trustProxy);
    if (limits === "on" && (open.get(address) ?? 0) >= MAX_CONNECTIONS_PER_ADDRESS) {
      return turnAway(
        socket,
        429,
        "too-many",
        `The limit is ${MAX_CONNECTIONS_PER_ADDRESS} connections from one address.`,
      );
    }
    count(address, 1);
    socket.once("close", () => count(address, -1));
  });
}
