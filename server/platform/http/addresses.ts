import type { IncomingMessage } from "node:http";
import ipaddr from "ipaddr.js";

/** One subscriber has a whole IPv6 /64, and may use any address in it. */
function subscriberOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6
    ? `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`
    : `${parsed}`;
}

/** Whom limits are counted for: the socket's own address, unless proxies are trusted: each vouches for one more from the end of the forwarded list. */
export function addressBehind(trustedProxies: number, { headers, socket }: IncomingMessage): string {
  const forwarded = String(headers["x-forwarded-for"] ?? "").split(",");
  const chain = [...forwarded.map((address) => address.trim()).filter(Boolean), socket.remoteAddress ?? ""];
  return subscriberOf(chain[Math.max(0, chain.length - 1 - trustedProxies)] ?? "");
}
