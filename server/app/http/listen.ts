import { once } from "node:events";
import { createServer, IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Express } from "express";
import { OperatorError, RequestError } from "../../platform/errors.ts";
import type { Settings } from "../../platform/settings.ts";

/** For a whole request to arrive. Node's own default would let a caller hold a socket for five minutes. */
export const MAX_REQUEST_MS = 10_000;
/** For a caller who has stopped reading an answer. */
const MAX_STALL_MS = 30_000;

const STARTING = new RequestError(503, "starting", "The server is starting.");

/**
 * Node hands every offer of an upgrade to the WebSocket transport, even the `h2c` of `curl --http2`, which a server
 * should simply pass over. It decides by this property; its `shouldUpgradeCallback` is too new for Node 20.
 */
class WebSocketOnlyRequest extends IncomingMessage {
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean {
    const isForWebSocket = this.headers.upgrade?.toLowerCase() === "websocket";
    return this.offersUpgrade === true && (isForWebSocket || this.method === "CONNECT");
  }

  set upgrade(isOffered: boolean | null) {
    this.offersUpgrade = isOffered;
  }
}

class OwnResponse extends ServerResponse<WebSocketOnlyRequest> {}

/**
 * Express changes the prototype of each request and response, after which V8 must look up every property of theirs
 * afresh. So they are born with the app's, which saves about a tenth of a join.
 */
export function givePrototypesOf(app: Express): void {
  app.request = Object.setPrototypeOf(WebSocketOnlyRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(OwnResponse.prototype, app.response);
}

/** Takes the port. Until its request listener is replaced, the server answers that it is starting. */
export async function listen({ port, host }: Settings, stallMs = MAX_STALL_MS): Promise<Server> {
  const options = {
    IncomingMessage: WebSocketOnlyRequest,
    ServerResponse: OwnResponse,
    headersTimeout: MAX_REQUEST_MS,
    requestTimeout: MAX_REQUEST_MS,
    connectionsCheckingInterval: 1000,
  };
  const http = createServer(options, (_request, response) => {
    response.writeHead(STARTING.status, { "Content-Type": "application/json" });
    response.end(JSON.stringify(STARTING.body));
  });
  http.timeout = stallMs;
  try {
    await once(http.listen({ port, host, backlog: 4096 }), "listening");
    return http;
  } catch (error) {
    const { code, message } = Object(error);
    const another = `choose another: npm start -- --port ${port < 65535 ? port + 1 : 2567}`;
    if (code === "EADDRINUSE")
      throw new OperatorError(
        `Port ${port} is in use. If Nyumba is running there already, use that one or stop it first. ` +
          `If another program has the port, ${another}`,
      );
    if (code === "EACCES") throw new OperatorError(`This user may not open PORT ${port}; ${another}`);
    throw new OperatorError(`Cannot listen on HOST ${JSON.stringify(host)}: ${message}`);
  }
}
