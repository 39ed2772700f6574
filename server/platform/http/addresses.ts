import type { IncomingMessage } from "node:http";

/** The socket's own address, unless proxies are trusted: each vouches for one more from the end of the forwarded list. */
export function addressBehind(trustedProxies: number, { headers, socket }: IncomingMessage): string {
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  const chain = [...forwarded.map((address) => address.trim()).filter(Boolean), socket.remoteAddress ?? ""];
  return chain[Math.max(0, chain.length - 1 - trustedProxies)] ?? "";
}
