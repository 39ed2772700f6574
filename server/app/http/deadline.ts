import { finished } from "node:stream";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { RequestHandler } from "express";
import type { Cluster } from "../../platform/cluster/cluster.ts";
import type { Store } from "../../platform/db/store.ts";
import { RequestError } from "../../platform/errors.ts";

// Together well under the 3 s after which deploy/nginx.conf takes a node for dead.
const LOOK_EVERY_MS = 500;
const SILENCE_MS = 1500;

const SILENT = new RequestError(503, "unavailable", "The server's database is not answering. Try again.");

/**
 * Answers 503 for a request that is stuck because PostgreSQL or Redis has frozen. One that is merely slow is left
 * alone. The handler runs on, and what it would have answered is dropped.
 */
export function refuseWhileFrozen(store: Store, cluster: Cluster): RequestHandler {
  // SQLite answers on the event loop, and has no Redis beside it.
  if (store.engine === "sqlite") return (_request, _response, next) => next();
  let pings: Promise<boolean> | undefined;

  function isFrozen(): Promise<boolean> {
    pings ??= Promise.allSettled([store.ping(), cluster.redis?.ping()]).then((answers) => {
      pings = undefined;
      return answers.every(({ status }) => status === "fulfilled");
    });
    // A turn more, so that an answer which arrived while the event loop was held up is read first.
    const silence = sleep(SILENCE_MS, undefined, { ref: false }).then(() => nextTurn(true));
    // A ping that gives up at its own time limit is no sign of life.
    return Promise.race([pings.then((areAnswered) => !areAnswered && silence), silence]);
  }

  return (_request, response, next) => {
    const looking = setInterval(async () => {
      if ((await isFrozen()) && !response.headersSent) response.status(SILENT.status).json(SILENT.body);
    }, LOOK_EVERY_MS);
    finished(response, () => clearInterval(looking));
    next();
  };
}
