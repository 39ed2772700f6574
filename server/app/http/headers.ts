import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import helmet from "helmet";

/** Some browsers do not count a page's own sockets as 'self'. */
function ownSockets({ headers: { host = "" } }: IncomingMessage): string {
  return /^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : "";
}

/** Nothing here needs HTTPS, because the game must work over plain http on a home network. */
export function securityHeaders(publicAddress: string | undefined): RequestHandler {
  // A table may move to a node whose address did not exist when the page was loaded.
  const hasOwnHost = publicAddress !== undefined && !publicAddress.startsWith("/");
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'none'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'"],
        fontSrc: ["'self'"],
        manifestSrc: ["'self'"],
        imgSrc: ["'self'", "data:"],
        connectSrc: ["'self'", hasOwnHost ? "ws: wss:" : ownSockets],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    xFrameOptions: { action: "deny" },
    // That is for whoever holds the certificate to promise.
    strictTransportSecurity: false,
    // Over plain http, browsers ignore these two and log an error.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}
