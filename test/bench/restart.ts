// How long a killed server takes to rebuild its unfinished tables, and how long a new player waits meanwhile.
import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { median } from "../../shared/lists.ts";
import { printed } from "../support/process.ts";
import { HARDWARE, medianOf, printRuns, printTarget } from "./parts/figures.ts";
import { playEvenly, seatTables, startEvenly } from "./parts/load.ts";
import { NumbaTable } from "./parts/numba-table.ts";
import { newFolder, startNyumba } from "./parts/probed-server.ts";

const SIZES = [500, 1000, 2000];
const RUNS = 3;
const FLIPS = 40;
const NEWCOMER_EVERY_MS = 100;

/** The data folder of a server that was killed in the middle of every match. */
async function killedWith(tableCount) {
  const folder = newFolder();
  const server = await startNyumba({ DATA_DIR: folder });
  const tables = await seatTables(tableCount, () => NumbaTable.seat(server.url, "instant"));
  await startEvenly(tables);
  await playEvenly(tables, FLIPS, (table) => table.flip(), tableCount / 2);
  await server.kill("SIGKILL");
  return folder;
}

/** From asking for a new table to seeing it. */
async function seatNewcomer(url) {
  const askedAt = performance.now();
  const room = await new Client(url).create("numba", { private: true });
  room.reconnection.enabled = false;
  await new Promise((resolve) => room.onStateChange.once(resolve));
  return performance.now() - askedAt;
}

async function restart(killedFolder, tableCount) {
  const folder = newFolder();
  cpSync(killedFolder, folder, { recursive: true });
  const startedAt = performance.now();
  const server = await startNyumba({ DATA_DIR: folder });
  const listeningAt = performance.now();
  let restoredAt;
  const restored = printed(server, /"tables":\d+,"msg":"Restored the open tables"/).then((line) => {
    restoredAt = performance.now();
    if (!line.includes(`:${tableCount},`)) throw new Error(`Expected ${tableCount} tables, and the log has ${line}`);
  });
  const waitsMs = [];
  while (!restoredAt) {
    waitsMs.push(await seatNewcomer(server.url));
    await sleep(NEWCOMER_EVERY_MS);
  }
  await restored;
  await server.kill("SIGKILL");
  return {
    listeningMs: listeningAt - startedAt,
    restoringMs: restoredAt - listeningAt,
    perTableMs: (restoredAt - listeningAt) / tableCount,
    newcomers: waitsMs.length,
    medianWaitMs: median(waitsMs),
    longestWaitMs: Math.max(...waitsMs),
  };
}

const runs = SIZES.map(() => []);
for (const [index, tableCount] of SIZES.entries()) {
  console.error(`${tableCount} tables...`);
  const folder = await killedWith(tableCount);
  for (let run = 0; run < RUNS; run++) runs[index].push(await restart(folder, tableCount));
}

console.log(`${HARDWARE}\nTables of 4, killed after ${FLIPS} flips. Medians of ${RUNS} runs (lowest to highest).`);
printRuns(
  {
    listeningMs: "Until it listens, ms",
    restoringMs: "From then to the last table, ms",
    perTableMs: "For each table, ms",
    newcomers: "New players seated meanwhile",
    medianWaitMs: "Their wait, median, ms",
    longestWaitMs: "Their wait, longest, ms",
  },
  Object.fromEntries(SIZES.map((tableCount, index) => [`${tableCount} tables`, runs[index]])),
);
const growth = medianOf(runs.at(-1), "perTableMs") / medianOf(runs[0], "perTableMs");
printTarget(`Time for each table, ${SIZES.at(-1)} against ${SIZES[0]}`, growth, 1.3);
process.exit();
