/** The answer of `GET /api/network`: where other devices reach the server, for a page that is open on localhost. */
export interface NetworkAddresses {
  /** Such as "http://192.168.1.23:2567". The likeliest to work comes first. */
  readonly origins: readonly string[];
  /** Why there is none. */
  readonly reason?: NoAddressReason;
}

/** `not-local` is all that is told to a caller who is not plainly on the server's own machine. */
export type NoAddressReason = "not-local" | "loopback-only" | "container" | "no-network";

/** As `URL` writes them, which turns 127.1 into 127.0.0.1. The unspecified addresses lead to loopback too. */
const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

/** Whether a link to this address would lead each device to itself. */
export function isLoopback({ hostname }: { readonly hostname: string }): boolean {
  return LOOPBACK.test(hostname);
}
