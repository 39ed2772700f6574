// The flip load against new servers, side by side, so that the machine's changing speed is the same for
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
export const MEASURED_SECONDS = 20;

export const FLIP_FIGURES = {
  cpuUs: "Server CPU per move, µs",
  bytes: "Bytes per flip to each client",
  medianMs: "Flip to the last client, median, ms",
  p99Ms: "Flip to the last client, p99, ms",
  heapKb: "Heap per table, KB",
  residentMb: "Resident memory, MB",
};

/** So that the server's code is compiled before anything is measured. */
async function warmUp(contender, url, tableCount) {
  const tables = await seatTables(Math.min(tableCount, WARM_UP.tables), () => contender.seat(url, "instant"));
  await startEvenly(tables);
  await playEvenly(tables, WARM_UP.flips, (table) => table.flip(), WARM_UP.periodMs);
  await leave(tables);
}

async function leave(tables) {
  await Promise.all(tables.map((table) => table.leave()));
  await sleep(1000);
}

/** Waits for the other servers' clients, and then for this one's place among them. */
async function inStep(run) {
  process.send({ run });
  const [startsAt] = await once(process, "message");
  await sleep(startsAt - Date.now());
}

/** One run, on new tables. */
async function measure(contender, server, tableCount, seconds, run) {
  const empty = await server.ask("memory");
  const tables = await seatTables(tableCount, () => contender.seat(server.url));
  await inStep(run);
  await startEvenly(tables);
  await inStep(run);
  await playEvenly(tables, SETTLING_SECONDS, (table) => table.flip());

  await inStep(run);
  const before = server.ask("usage");
  const tookMs = await playEvenly(tables, seconds, (table) => table.flip());
  const [{ cpuUs, sentBytes }, after] = [await before, await server.ask("usage")];
  await inStep(run);
  const full = await server.ask("memory");
  await leave(tables);
  return {
    cpuUs: (after.cpuUs - cpuUs) / tookMs.length,
    bytes: (after.sentBytes - sentBytes) / tookMs.length / SEATS,
    medianMs: percentile(tookMs, 0.5),
    p99Ms: percentile(tookMs, 0.99),
    heapKb: (full.heapBytes - empty.heapBytes) / tableCount / 1000,
    residentMb: full.residentBytes / 1e6,
  };
}

async function measureAll({ name, script }, { tables, runs = 1, seconds = MEASURED_SECONDS }) {
  if (SETTLING_SECONDS + seconds > MOST_FLIPS) throw new Error("The players would run out of cards");
  const contender = CONTENDERS[name];
  const server = await contender.start(script);
  await warmUp(contender, server.url, tables);
  const figures = [];
  while (figures.length < runs) {
    figures.push(await measure(contender, server, tables, seconds, figures.length));
    const { cpuUs, p99Ms, heapKb } = figures.at(-1);
    console.error(
      `${name}, run ${figures.length}: ${cpuUs.toFixed(0)} µs, p99 ${p99Ms.toFixed(1)} ms, ${heapKb.toFixed(0)} KB`,
    );
  }
  await server.kill("SIGTERM");
  return figures;
}

/** Resolves with each entrant's runs. Their flips alternate, so that one server seldom waits for another. */
export async function runFlips(entrants, load) {
  console.error(`${entrants.map(({ name }) => name).join(", ")}: ${load.tables} tables...`);
  const children = entrants.map((entrant) => fork(fileURLToPath(import.meta.url), [JSON.stringify([entrant, load])]));
  const failures = children.map(async (child, index) => {
    await once(child, "disconnect");
    throw new Error(`The run against ${entrants[index].name} failed`);
  });
  const gapMs = 1000 / load.tables / children.length;
  for (;;) {
    const heard = children.map((child, index) => Promise.race([once(child, "message"), failures[index]]));
    const messages = (await Promise.all(heard)).map(([message]) => message);
    if (Array.isArray(messages[0])) return messages;
    const startsAt = Date.now() + 20;
    // A server may be held up by the one before it, so every other run has them the other way round.
    const inOrder = messages[0].run % 2 ? children.toReversed() : children;
    for (const [index, child] of inOrder.entries()) child.send(startsAt + index * gapMs);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  process.on("disconnect", () => process.exit());
  process.send(await measureAll(...JSON.parse(process.argv[2])), () => process.exit());
}
