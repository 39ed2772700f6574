// How many tables one core holds, for Nyumba and for boardgame.io. Linux only: all of a server's threads are pinned to
// the first core, and its clients to the second.
import { execFileSync, fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { median } from "../../shared/lists.ts";
import { CONTENDERS, installPeers } from "./parts/contenders.ts";
import { HARDWARE, percentile, printRatio } from "./parts/figures.ts";
import { LIGHT_TABLES } from "./parts/light-tables.ts";
import { playEvenly, seatTables } from "./parts/load.ts";

const MOST_P99_MS = 20;
const SETTLING_SECONDS = 2;
/** A size is judged by its median window, so that one hiccup of the machine does not decide. */
const WINDOWS = 3;
/** Steps are long while the core is less than half full. */
const GROWTH = { idle: 1.5, busy: 1.12 };

const { values } = parseArgs({
  options: {
    from: { type: "string", default: "500" },
    to: { type: "string", default: "4800" },
    /** Of each window. */
    seconds: { type: "string", default: "2" },
    runs: { type: "string", default: "3" },
    only: { type: "string" },
  },
});
const [from, to, seconds] = [values.from, values.to, values.seconds].map(Number);

function pin(pid, core) {
  execFileSync("taskset", ["--all-tasks", "--cpu-list", "--pid", String(core), String(pid)]);
}

async function flip(table) {
  if (!(await table.next())) throw new Error("A flip was refused");
}

async function measure(server, tables) {
  await playEvenly(tables, SETTLING_SECONDS, flip);
  const [before, ownBefore, startedAt] = [await server.ask("usage"), process.cpuUsage(), performance.now()];
  const p99sMs = [];
  while (p99sMs.length < WINDOWS) p99sMs.push(percentile(await playEvenly(tables, seconds, flip), 0.99));
  const [after, own] = [await server.ask("usage"), process.cpuUsage(ownBefore)];
  const tookUs = 1000 * (performance.now() - startedAt);
  return { p99sMs, serverShare: (after.cpuUs - before.cpuUs) / tookUs, clientShare: (own.user + own.system) / tookUs };
}

/** Adds tables until two sizes in a row are too slow, and resolves with the largest that was not. */
async function capacityOf(name) {
  const server = await CONTENDERS[name].start();
  pin(server.child.pid, 0);
  pin(process.pid, 1);
  const tables = [];
  const percent = (share) => `${Math.round(100 * share)}%`;
  let [held, failures] = [0, 0];
  console.log(`\n${name}`);
  for (let size = from; size <= to && failures < 2; ) {
    tables.push(...(await seatTables(size - tables.length, () => LIGHT_TABLES[name](server.url))));
    const { p99sMs, serverShare, clientShare } = await measure(server, tables);
    const p99s = p99sMs.map((p99Ms) => p99Ms.toFixed(1)).join(", ");
    console.log(`${size} tables: p99 ${p99s} ms; server ${percent(serverShare)}, clients ${percent(clientShare)}`);
    [held, failures] = median(p99sMs) < MOST_P99_MS ? [size, 0] : [held, failures + 1];
    size = 10 * Math.ceil((size * (serverShare < 0.5 && failures === 0 ? GROWTH.idle : GROWTH.busy)) / 10);
  }
  await server.kill("SIGKILL");
  return held;
}

/** In a process of its own, so that it inherits neither the other's clients nor their core. */
async function forkFor(name) {
  const child = fork(fileURLToPath(import.meta.url), [...process.argv.slice(2), "--only", name]);
  const failed = once(child, "disconnect").then(() => Promise.reject(new Error(`The run against ${name} failed`)));
  const [held] = await Promise.race([once(child, "message"), failed]);
  return held;
}

if (values.only) {
  process.on("disconnect", () => process.exit());
  const held = await capacityOf(values.only);
  console.log(`It holds ${held}.`);
  if (process.send) process.send(held, () => process.exit());
  else process.exit();
} else {
  installPeers();
  console.log(`${HARDWARE}\nTables of 4, one flip a second each, with p99 under ${MOST_P99_MS} ms.`);
  const ratios = [];
  while (ratios.length < Number(values.runs)) ratios.push((await forkFor("Nyumba")) / (await forkFor("boardgame.io")));
  printRatio("\nTables held, against boardgame.io", ratios);
}
