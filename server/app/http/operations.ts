import { Router } from "express";
import type { Cluster } from "../../platform/cluster/cluster.ts";
import { RequestError } from "../../platform/errors.ts";
import { tokenOf } from "../../platform/http/requests.ts";
import { isSameSecret } from "../../platform/http/secrets.ts";
import type { Services } from "../../platform/services.ts";
import { healthCheck } from "./health.ts";

export function operationRoutes({ store, metrics }: Services, cluster: Cluster, metricsToken?: string): Router {
  const router = Router().get("/healthz", healthCheck(store, cluster));
  if (metricsToken === undefined) return router;
  return router.get("/metrics", async (request, response) => {
    if (!isSameSecret(tokenOf(request) ?? "", metricsToken)) {
      response.set("WWW-Authenticate", "Bearer");
      throw new RequestError(401, "bad-token", "Send METRICS_TOKEN as a bearer token.");
    }
    response.set("Content-Type", metrics.registry.contentType).end(await metrics.registry.metrics());
  });
}
