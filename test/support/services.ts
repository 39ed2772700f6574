// The daemons, for as long as a suite or a test lasts.
import { afterAll, beforeAll, inject, onTestFinished } from "vitest";
import { launchCaddy, launchNginx, launchPostgres, launchRedis } from "./daemons.ts";

/** One PostgreSQL for a suite. */
export function usePostgres() {
  const postgres = {};
  beforeAll(async () => {
    Object.assign(postgres, await launchPostgres(inject("postgres"), { fsync: "off" }));
  });
  afterAll(() => postgres.remove?.());
  return postgres;
}

export async function startRedis() {
  const redis = await launchRedis(inject("redis"));
  onTestFinished(redis.remove);
  return redis;
}

export async function startNginx(nodes) {
  const nginx = await launchNginx(inject("nginx"), nodes);
  onTestFinished(nginx.remove);
  return nginx;
}

export async function startCaddy(node, domain) {
  const caddy = await launchCaddy(inject("caddy"), node, domain);
  onTestFinished(caddy.remove);
  return caddy;
}
