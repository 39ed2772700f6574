// What each part of a cluster spends on a move and on a join: one node behind nginx, with PostgreSQL and Redis.
import { setTimeout as sleep } from "node:timers/promises";
import { launchNginx, launchPostgres, launchRedis, queryPostgres } from "../support/daemons.ts";
import { PROGRAMS, provideProgram } from "../support/programs.ts";
import { cpuUsOf } from "./parts/cpu.ts";
import { HARDWARE, percentile, printRuns } from "./parts/figures.ts";
import { playEvenly, seatTables, startEvenly } from "./parts/load.ts";
import { NumbaTable, SEATS, sitAlone } from "./parts/numba-table.ts";
import { startNyumba } from "./parts/probed-server.ts";

const RUNS = 3;
const TABLES = 200;
const WARM_UP_FLIPS = 20;
const MEASURED_SECONDS = 20;
const LISTED = 1000;
const QUICK_MATCHES = 200;

const programs = Object.fromEntries(["postgres", "redis", "nginx"].map((id) => [id, provideProgram(PROGRAMS[id])]));
if (Object.values(programs).includes(undefined)) process.exit(1);

/** Each part's CPU for each of the `count` things that `work` does. */
async function costOf(pids, count, work) {
  const before = pids.map(cpuUsOf);
  await work();
  return pids.map((pid, index) => (cpuUsOf(pid) - before[index]) / count);
}

async function measure(url, databaseUrl, pids) {
  let tables;
  let tookMs;
  const seating = await costOf(pids, TABLES * SEATS, async () => {
    tables = await seatTables(TABLES, () => NumbaTable.seat(url));
    await startEvenly(tables);
  });
  await playEvenly(tables, WARM_UP_FLIPS, (table) => table.flip());
  const move = await costOf(pids, TABLES * MEASURED_SECONDS, async () => {
    tookMs = await playEvenly(tables, MEASURED_SECONDS, (table) => table.flip());
  });
  const sizes = "select pg_total_relation_size('actions') / count(*) as bytes from actions";
  const [{ bytes }] = await queryPostgres(databaseUrl, sizes);
  await Promise.all(tables.map((table) => table.leave()));

  await seatTables(LISTED, () => sitAlone(url, "create", { private: true }));
  await sleep(2000);
  const quickMatch = await costOf(pids, QUICK_MATCHES, async () => {
    for (let player = 0; player < QUICK_MATCHES; player++) await sitAlone(url, "joinOrCreate", {});
  });
  return {
    parts: pids.map((_pid, part) => ({ move: move[part], seating: seating[part], quickMatch: quickMatch[part] })),
    medianMs: percentile(tookMs, 0.5),
    p99Ms: percentile(tookMs, 0.99),
    actionBytes: Number(bytes),
  };
}

async function run() {
  const daemons = [await launchPostgres(programs.postgres, { fsync: "on" }), await launchRedis(programs.redis)];
  const [postgres, redis] = daemons;
  let node;
  try {
    const databaseUrl = await postgres.newDatabase();
    node = await startNyumba({ DATABASE_URL: databaseUrl, REDIS_URL: redis.url, PUBLIC_ADDRESS: "/node1" });
    daemons.push(await launchNginx(programs.nginx, [node, node]));
    return await measure(daemons.at(-1).url, databaseUrl, [node.child.pid, ...daemons.map(({ pid }) => pid())]);
  } finally {
    await node?.kill("SIGKILL");
    await Promise.all(daemons.map(({ remove }) => remove()));
  }
}

const runs = [];
while (runs.length < RUNS) runs.push(await run());

console.log(`${HARDWARE}\n${TABLES} tables of 4, one flip a second each. Medians of ${RUNS} runs (lowest to highest).`);
printRuns(
  {
    move: "CPU for a move, µs",
    seating: "For seating a player by code, µs",
    quickMatch: `By quick match, ${LISTED} tables, µs`,
  },
  Object.fromEntries(
    ["Node", "PostgreSQL", "Redis", "nginx"].map((name, part) => [name, runs.map(({ parts }) => parts[part])]),
  ),
);
printRuns(
  {
    medianMs: "Flip to the last client, median, ms",
    p99Ms: "Flip to the last client, p99, ms",
    actionBytes: "An action with its index, bytes",
  },
  { "Through nginx": runs },
);
process.exit();
