import express, { type ErrorRequestHandler, type Express, type RequestHandler, Router } from "express";
import type { Logger } from "pino";
import { STRANGERS_HEADER } from "../../../shared/site.ts";
import type { Cluster } from "../../platform/cluster/cluster.ts";
import { StorageError } from "../../platform/db/store.ts";
import { notFound, RequestError, reasonOf } from "../../platform/errors.ts";
import type { Limits } from "../../platform/limits.ts";
import type { Services } from "../../platform/services.ts";
import type { Settings } from "../../platform/settings.ts";
import { adminPageRoutes, requireAdmin } from "./admin.ts";
import { addSlashToBase, outsideBase } from "./base-path.ts";
import { refuseWhileFrozen } from "./deadline.ts";
import { securityHeaders } from "./headers.ts";
import { operationRoutes } from "./operations.ts";
import { pageRoutes } from "./pages.ts";

export const MAX_MESSAGE_BYTES = 4096;

export interface AppParts {
  readonly services: Services;
  readonly api: readonly Router[];
  readonly cluster: Cluster;
  readonly limits: Limits;
  readonly settings: Settings;
  readonly clientDir: string;
  readonly isStopping: () => boolean;
}

/** Any page may call the players' API. That is safe because there are no cookies: a caller must hold a token itself. */
const allowAnyOrigin: RequestHandler = (request, response, next) => {
  response.set({
    "Access-Control-Allow-Origin": request.headers.origin ?? "*",
    "Access-Control-Allow-Credentials": "true",
    "Access-Control-Allow-Headers": `Authorization, Content-Type, ${STRANGERS_HEADER}`,
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Cache-Control": "no-store",
    Vary: "Origin",
  });
  if (request.method === "OPTIONS") response.status(204).end();
  else next();
};

function toRequestError(error: unknown): RequestError | undefined {
  if (error instanceof RequestError) return error;
  if (error instanceof StorageError)
    return new RequestError(503, "unavailable", "The server cannot save just now. Try again.");
  // Express and its body parser mark what is the caller's fault with a status.
  const { status, type } = Object(error);
  if (status === 413) return new RequestError(413, "too-large", `The limit for a body is ${MAX_MESSAGE_BYTES} bytes.`);
  if (type === "entity.parse.failed") return new RequestError(400, "bad-request", "The body is not a JSON object.");
  if (status >= 400 && status < 500) return new RequestError(status, "bad-request", "The request cannot be read.");
  return undefined;
}

function answerErrors(log: Logger): ErrorRequestHandler {
  return (error, _request, response, next) => {
    // The request has had its 503 from refuseWhileFrozen.
    if (response.writableEnded && Object(error).code === "ERR_HTTP_HEADERS_SENT") return;
    const known = toRequestError(error);
    if (!known) log.error({ err: error }, "A request failed");
    else if (error instanceof StorageError) log.warn({ reason: reasonOf(error) }, "The database failed a request");
    const { status, body } = known ?? new RequestError(500, "server-error", "Something went wrong on the server.");
    if (response.writableEnded) return;
    if (response.headersSent) next(error);
    else response.status(status).json(body);
  };
}

export function createApp({ services, api, cluster, limits, settings, clientDir, isStopping }: AppParts): Express {
  const { basePath } = settings;
  const refuseWhileStopping: RequestHandler = (_request, _response, next) => {
    if (isStopping()) throw new RequestError(503, "restarting", "The server is restarting.");
    next();
  };
  const operations = operationRoutes(services, cluster, settings.metricsToken);
  const access = Router()
    .use("/api/admin", requireAdmin(settings.adminToken, limits), (_request, _response, next) => next("router"))
    .use(["/api", "/matchmake"], allowAnyOrigin);
  const site = Router()
    .use(access)
    .use(["/api", "/matchmake"], express.json({ limit: MAX_MESSAGE_BYTES, type: () => true }))
    .use(["/api", "/matchmake"], refuseWhileFrozen(services.store, cluster))
    .use(refuseWhileStopping, operations, ...api, adminPageRoutes(clientDir, settings), pageRoutes(clientDir, settings))
    .use(() => {
      throw notFound();
    });
  // Health checks and metrics are at the root as well, so that whatever watches a node need not know its base.
  const outside = Router().use(refuseWhileStopping, operations, () => {
    throw outsideBase(basePath);
  });
  return express()
    .set("trust proxy", settings.trustProxy)
    .use(securityHeaders(settings.publicAddress), addSlashToBase(basePath))
    .use(basePath || "/", site)
    .use(outside, answerErrors(services.log));
}
