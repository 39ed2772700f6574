// What one node spends on Numba tables of one player and three bots, read from its own /metrics.
// It stores in SQLite, or in the PostgreSQL that BENCH_DATABASE_URL names, which it fills with tables.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "../../shared/random.ts";
import { BUILT_SERVER } from "../support/paths.ts";
import { enter, leaveAll } from "../support/players.ts";

const TABLES = 200;
const SECONDS = 20;

const dataDir = mkdtempSync(join(tmpdir(), "nyumba-"));
const settings = { PORT: "0", HOST: "127.0.0.1", LIMITS: "off", LOG_LEVEL: "silent", METRICS_TOKEN: "bench" };
const env = { ...settings, DATA_DIR: dataDir, DATABASE_URL: process.env.BENCH_DATABASE_URL };
const server = spawn(process.execPath, [BUILT_SERVER], { env, stdio: ["ignore", "pipe", "inherit"] });
const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));

async function metrics() {
  const text = await (await fetch(`${url}/metrics`, { headers: { Authorization: "Bearer bench" } })).text();
  return (name) => Number(new RegExp(`^${name} (.+)$`, "m").exec(text)[1]);
}

try {
  const idle = await metrics();
  const players = [];
  while (players.length < TABLES) players.push(await enter({ url }, "create", "numba", { private: true, bots: 3 }));
  for (const player of players) {
    player.send("start");
    player.autoplay(createRandom("sizing", player.code), { delayMs: 1300 });
    await sleep(5);
  }
  await Promise.all(players.map((player) => player.inPhase("playing")));
  const before = await metrics();
  await sleep(SECONDS * 1000);
  const after = await metrics();

  const gain = (name) => after(name) - before(name);
  const meanMs = (name) => (1000 * gain(`${name}_sum`)) / gain(`${name}_count`);
  const figures = {
    "moves a second": gain("nyumba_move_seconds_count") / SECONDS,
    "% of one core": (100 * gain("process_cpu_seconds_total")) / SECONDS,
    "MB resident with no table": idle("process_resident_memory_bytes") / 1e6,
    [`MB resident with ${TABLES} tables`]: after("process_resident_memory_bytes") / 1e6,
    "ms for a commit, mean": meanMs("nyumba_commit_seconds"),
    "ms for a move, mean": meanMs("nyumba_move_seconds"),
  };
  for (const [name, value] of Object.entries(figures)) console.log(value.toFixed(1).padStart(8), name);
} finally {
  await leaveAll();
  server.kill("SIGKILL");
  await once(server, "close");
  rmSync(dataDir, { recursive: true });
}
process.exit(0);
