// One run of the flip load against new servers, side by side, so that the machine's changing speed is the same for
// all. Each server's clients have a process of their own.
import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { CONTENDERS } from "./contenders.ts";
import { percentile } from "./figures.ts";
import { playEvenly, seatTables, startEvenly } from "./load.ts";
import { SEATS } from "./numba-table.ts";

/** At a table of four, before anyone runs out of cards. */
const MOST_FLIPS = 52;
const WARM_UP = { tables: 200, flips: 50, periodMs: 200 };
const SETTLING_SECONDS = 10;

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

/** Waits for the other servers' clients, and then for this one's place among them. */
async function inStep() {
  process.send("ready");
  const [startsAt] = await once(process, "message");
  await sleep(startsAt - Date.now());
}

async function measure({ name, script }, tableCount, seconds) {
  const contender = CONTENDERS[name];
  const server = await contender.start(script);
  await warmUp(contender, server.url);
  const empty = await server.ask("memory");
  const tables = await seatTables(tableCount, () => contender.seat(server.url));
  await inStep();
  await startEvenly(tables);
  await inStep();
  await playEvenly(tables, SETTLING_SECONDS, (table) => table.flip());

  await inStep();
  const before = server.ask("usage");
  const tookMs = await playEvenly(tables, seconds, (table) => table.flip());
  const [{ cpuUs, sentBytes }, after] = [await before, await server.ask("usage")];
  await inStep();
  const full = await server.ask("memory");
  await server.kill("SIGTERM");
  return {
    cpuUs: (after.cpuUs - cpuUs) / tookMs.length,
    bytes: (after.sentBytes - sentBytes) / tookMs.length / SEATS,
    medianMs: percentile(tookMs, 0.5),
    p99Ms: percentile(tookMs, 0.99),
    heapKb: (full.heapBytes - empty.heapBytes) / tableCount / 1000,
    residentMb: full.residentBytes / 1e6,
  };
}

/** Resolves with each entrant's figures. Their flips alternate, so that one server seldom waits for another. */
export async function runFlips(entrants, tableCount, seconds = 20) {
  if (SETTLING_SECONDS + seconds > MOST_FLIPS) throw new Error("The players would run out of cards");
  console.error(`${entrants.map(({ name }) => name).join(", ")}: ${tableCount} tables...`);
  const children = entrants.map((entrant) =>
    fork(fileURLToPath(import.meta.url), [JSON.stringify([entrant, tableCount, seconds])]),
  );
  const failures = children.map(async (child, index) => {
    await once(child, "disconnect");
    throw new Error(`The run against ${entrants[index].name} failed`);
  });
  const gapMs = 1000 / tableCount / children.length;
  for (;;) {
    const heard = children.map((child, index) => Promise.race([once(child, "message"), failures[index]]));
    const messages = (await Promise.all(heard)).map(([message]) => message);
    if (messages[0] !== "ready") return messages;
    const startsAt = Date.now() + 20;
    for (const [index, child] of children.entries()) child.send(startsAt + index * gapMs);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.on("disconnect", () => process.exit());
  process.send(await measure(...JSON.parse(process.argv[2])), () => process.exit());
}
