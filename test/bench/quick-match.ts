// What a quick match costs a cluster's node on a small site and on large ones. The three clusters run side by side.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { RedisListings } from "../../server/hosting/redis-listings.ts";
import { TableIndex } from "../../server/hosting/table-index.ts";
import { HEARTBEAT_MS, Membership } from "../../server/platform/cluster/membership.ts";
import { connectRedis } from "../../server/platform/cluster/redis.ts";
import { openPostgresStore } from "../../server/platform/db/store.ts";
import { PeriodicTask } from "../../server/platform/periodic-task.ts";
import { range } from "../../shared/lists.ts";
import { launchPostgres, launchRedis, queryPostgres } from "../support/daemons.ts";
import { PROGRAMS, provideProgram } from "../support/programs.ts";
import { HARDWARE } from "./parts/figures.ts";
import { seatTables } from "./parts/load.ts";
import { sitAlone } from "./parts/numba-table.ts";
import { startNyumba } from "./parts/probed-server.ts";
import { printMeanRatio, sideBySide } from "./parts/side-by-side.ts";

const { values } = parseArgs({ options: { rounds: { type: "string", default: "20" } } });
const ROUNDS = Number(values.rounds);
const WARM_UP_ROUNDS = 8;
const PLAYERS_A_ROUND = 40;
const IDLE_MS = 1000;
/** Public tables on the node that is measured, each with a player, and those that only another node lists. */
const SITES = [
  { here: 200, elsewhere: 0 },
  { here: 2000, elsewhere: 0 },
  { here: 200, elsewhere: 19_800 },
];

const programs = [PROGRAMS.postgres, PROGRAMS.redis].map((program) => provideProgram(program));
if (programs.includes(undefined)) process.exit(1);
const cleanUps = [];

/** A node with no rooms: only its heartbeat, its tables' rows and their listings. Half of those are in play. */
async function listElsewhere(databaseUrl, redis, tables) {
  const store = await openPostgresStore(databaseUrl);
  const membership = new Membership(store.db, "elsewhere", undefined, () => {});
  await membership.join();
  const heartbeat = new PeriodicTask("heartbeat", HEARTBEAT_MS, console, () => membership.beat());
  cleanUps.push(() => store.close());
  cleanUps.push(() => heartbeat.stop());
  const rows = `insert into tables (code, game, kind, options, status, paused, created_at, node_id, lease)
    select 'T' || number, 'numba', 'created', '{}', 'open', 0, 0, 'elsewhere', '' from generate_series(0, $1) number`;
  await queryPostgres(databaseUrl, rows, [tables - 1]);
  const index = new TableIndex(
    (report) => new RedisListings("elsewhere", report, redis, { isConnected: true }),
    () => ({ tables, maxTables: tables }),
  );
  const table = { game: "numba", players: 1, seats: 4, peopleHere: 1, isPublic: true };
  for (const number of range(tables)) {
    index.put({ ...table, code: `T${number}`, phase: number % 2 ? "waiting" : "playing" });
    if (number % 500 === 0) await redis.ping();
  }
}

async function startSite(postgres, { here, elsewhere }) {
  const [databaseUrl, daemon] = [await postgres.newDatabase(), await launchRedis(programs[1])];
  const redis = await connectRedis(daemon.url);
  cleanUps.push(daemon.remove, () => redis.disconnect());
  const node = await startNyumba({ DATABASE_URL: databaseUrl, REDIS_URL: daemon.url });
  cleanUps.push(async () => {
    const { code, output } = await node.kill("SIGKILL");
    if (code !== null) console.error(`A node ended by itself:\n${output}`);
  });
  if (elsewhere > 0) await listElsewhere(databaseUrl, redis, elsewhere);
  await seatTables(here, () => sitAlone(node.url, "create"));
  return { node, redis, tables: here + elsewhere };
}

async function costOf({ node, redis }, work) {
  async function used() {
    const [{ cpuUs }, stats] = await Promise.all([node.ask("usage"), redis.info("stats")]);
    const [read, written] = [...stats.matchAll(/total_net_(?:in|out)put_bytes:(\d+)/g)].map(([, bytes]) =>
      Number(bytes),
    );
    // INFO's own answer is counted by the next.
    return { cpuUs, bytes: read + written, ownBytes: stats.length, ms: performance.now() };
  }
  const before = await used();
  await work();
  const { cpuUs, bytes, ms } = await used();
  return { cpuUs: cpuUs - before.cpuUs, bytes: bytes - before.bytes - before.ownBytes, ms: ms - before.ms };
}

async function round(site) {
  const { url } = site.node;
  const idle = await costOf(site, () => sleep(IDLE_MS));
  const list = await costOf(site, async () => {
    const { playing } = await (await fetch(`${url}/api/tables?limit=12`)).json();
    if (playing !== site.tables) throw new Error(`${playing} players are counted at ${site.tables} tables`);
  });
  const rooms = [];
  const matches = await costOf(site, async () => {
    while (rooms.length < PLAYERS_A_ROUND) rooms.push(await sitAlone(url, "joinOrCreate"));
  });
  await Promise.all(rooms.map((room) => room.leave()));
  await sleep(100);
  return {
    // Pinging a node's own sockets takes CPU too, whoever joins.
    cpuUs: (matches.cpuUs - (idle.cpuUs * matches.ms) / idle.ms) / PLAYERS_A_ROUND,
    grossCpuUs: matches.cpuUs / PLAYERS_A_ROUND,
    bytes: matches.bytes / PLAYERS_A_ROUND,
    listBytes: list.bytes,
    idleCpuUs: (1000 * idle.cpuUs) / idle.ms,
    idleBytes: (1000 * idle.bytes) / idle.ms,
  };
}

try {
  const postgres = await launchPostgres(programs[0], { fsync: "off" });
  cleanUps.push(postgres.remove);
  const sites = await Promise.all(SITES.map((site) => startSite(postgres, site)));
  await sideBySide(sites, WARM_UP_ROUNDS, round);
  const [small, ...larger] = await sideBySide(sites, ROUNDS, round);

  console.log(`${HARDWARE}\n${ROUNDS} rounds of ${PLAYERS_A_ROUND} quick matches, against 200 tables.`);
  for (const [index, rounds] of larger.entries()) {
    const { here, elsewhere } = SITES[index + 1];
    console.log(`\n${here + elsewhere} tables, ${here} of them on this node`);
    printMeanRatio("CPU for a quick match, µs", "cpuUs", rounds, small, 1.3);
    printMeanRatio("The same, with the node's idle work, µs", "grossCpuUs", rounds, small);
    printMeanRatio("Redis bytes for a quick match", "bytes", rounds, small, 1.3);
    printMeanRatio("Redis bytes for a list of 12", "listBytes", rounds, small);
    printMeanRatio("CPU for an idle second, µs", "idleCpuUs", rounds, small);
    printMeanRatio("Redis bytes for an idle second", "idleBytes", rounds, small);
  }
} finally {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
}
process.exit();
