// One run of the flip load against one new server. It is forked, so that no run inherits another's clients.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { CONTENDERS } from "./contenders.ts";
import { percentile } from "./figures.ts";
import { playEvenly, seatTables, startEvenly } from "./load.ts";
import { SEATS } from "./numba-table.ts";

/** A table of four has 52 flips before anyone runs out of cards. */
const WARM_UP = { tables: 200, flips: 50, periodMs: 200 };
const SETTLING_SECONDS = 10;
const MEASURED_SECONDS = 20;

export const FLIP_FIGURES = {
  cpuUs: "Server CPU per move, µs",
  bytes: "Bytes per flip to each client",
  medianMs: "Flip to the last client, median, ms",
  p99Ms: "Flip to the last client, p99, ms",
  heapKb: "Heap per table, KB",
  residentMb: "Resident memory, MB",
};

/** So that the server's code is compiled before anything is measured. */
async function warmUp(contender, url) {
  const tables = await seatTables(WARM_UP.tables, () => contender.seat(url, "instant"));
  await startEvenly(tables);
  await playEvenly(tables, WARM_UP.flips, (table) => table.flip(), WARM_UP.periodMs);
  await Promise.all(tables.map((table) => table.leave()));
  await sleep(1000);
}

async function measure(contender, tableCount) {
  const server = await contender.start();
  await warmUp(contender, server.url);
  const empty = await server.ask("memory");
  const tables = await seatTables(tableCount, () => contender.seat(server.url));
  await startEvenly(tables);
  await playEvenly(tables, SETTLING_SECONDS, (table) => table.flip());

  const before = await server.ask("usage");
  const tookMs = await playEvenly(tables, MEASURED_SECONDS, (table) => table.flip());
  const after = await server.ask("usage");
  const full = await server.ask("memory");
  await server.kill("SIGTERM");
  return {
    cpuUs: (after.cpuUs - before.cpuUs) / tookMs.length,
    bytes: (after.sentBytes - before.sentBytes) / tookMs.length / SEATS,
    medianMs: percentile(tookMs, 0.5),
    p99Ms: percentile(tookMs, 0.99),
    heapKb: (full.heapBytes - empty.heapBytes) / tableCount / 1000,
    residentMb: full.residentBytes / 1e6,
  };
}

export async function runFlips(name, tableCount) {
  console.error(`${name}, ${tableCount} tables...`);
  const child = fork(fileURLToPath(import.meta.url), [name, tableCount]);
  const failed = once(child, "exit").then(() => Promise.reject(new Error(`The run against ${name} failed`)));
  const [figures] = await Promise.race([once(child, "message"), failed]);
  return figures;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [name, tableCount] = process.argv.slice(2);
  process.send(await measure(CONTENDERS[name], Number(tableCount)), () => process.exit());
}
