import { describe, inject, onTestFinished } from "vitest";
import { queryPostgres } from "./daemons.ts";
import { leaveAll } from "./players.ts";
import { spawnServer } from "./process.ts";
import { api, scratchFolder } from "./server.ts";
import { startNginx, startRedis } from "./services.ts";

/** `describe`, skipped unless all three programs are there. */
export const inCluster = describe.skipIf(!inject("postgres") || !inject("redis") || !inject("nginx"));

export const METRICS_TOKEN = "for-the-test";

/** Two nodes, started together on an empty database, behind nginx, as docker-compose.yml has them. */
export async function startCluster(postgres, { env = {}, databaseVia = (url) => url } = {}) {
  const [databaseUrl, redis] = await Promise.all([postgres.newDatabase(), startRedis()]);
  const startNode = (index, port = 0) =>
    spawnServer(scratchFolder(), port, {
      DATABASE_URL: databaseVia(databaseUrl, index),
      REDIS_URL: redis.url,
      PUBLIC_ADDRESS: `/node${index + 1}`,
      TRUST_PROXY: "1",
      METRICS_TOKEN,
      ...env,
    });
  const nodes = await Promise.all([startNode(0), startNode(1)]);
  const nginx = await startNginx(nodes);
  onTestFinished(leaveAll);
  return {
    nodes,
    nginx: { ...nginx, url: nginx.url + (env.BASE_PATH ?? "") },
    redis,
    databaseUrl,
    /** Asks one chosen node for a seat, as nginx might have, and opens the socket through nginx. */
    via: (index) => ({ url: nodes[index].url, headers: { "X-Forwarded-Host": `127.0.0.1:${nginx.port}` } }),
    query: (text, values) => queryPostgres(databaseUrl, text, values),
    async restartNode(index) {
      nodes[index] = await startNode(index, nodes[index].port);
    },
    listedCodes: async (via = nginx) => (await api(via, "GET", "/api/tables")).body.tables?.map(({ code }) => code),
    errors: () =>
      nodes.flatMap(({ output }) => output.split("\n").filter((line) => /"level":[56]0|^\s+at /.test(line))),
  };
}

/** 0 or 1: the node that a player's socket leads to. */
export function nodeOf(player) {
  return Number(/\/node(\d)\//.exec(player.room.connection.url)[1]) - 1;
}
