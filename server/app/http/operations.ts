import { createHash, timingSafeEqual } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Router } from "express";
import type { Cluster } from "../../platform/cluster/cluster.ts";
import { RequestError } from "../../platform/errors.ts";
import { tokenOf } from "../../platform/http/requests.ts";
import type { Services } from "../../platform/services.ts";

const PROBE_MS = 2000;

type Health = "up" | "down";

function healthOf(probe: Promise<unknown>): Promise<Health> {
  const answer = probe.then(
    (): Health => "up",
    (): Health => "down",
  );
  return Promise.race([answer, sleep<Health>(PROBE_MS, "down", { ref: false })]);
}

function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}

export function operationRoutes({ store, metrics }: Services, cluster: Cluster, metricsToken?: string): Router {
  const router = Router().get("/healthz", async (_request, response) => {
    const [database, redis] = await Promise.all([
      healthOf(store.ping()),
      cluster.isConnected ? cluster.redis && healthOf(cluster.redis.ping()) : "down",
    ]);
    response.set("Cache-Control", "no-store");
    const away = [database === "down" && "the database", redis === "down" && "Redis"].filter(Boolean).join(" or ");
    if (away) throw new RequestError(503, "unavailable", `The server cannot reach ${away}.`, { database, redis });
    response.json({ status: "ok", database, redis });
  });
  if (metricsToken === undefined) return router;
  return router.get("/metrics", async (request, response) => {
    if (!isSameSecret(tokenOf(request) ?? "", metricsToken)) {
      response.set("WWW-Authenticate", "Bearer");
      throw new RequestError(401, "bad-token", "Send METRICS_TOKEN as a bearer token.");
    }
    response.set("Content-Type", metrics.registry.contentType).end(await metrics.registry.metrics());
  });
}
