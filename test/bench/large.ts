// The longest hold-up of the event loop in each route and background job, on a large database. See docs/performance.md.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { sql } from "kysely";
import { openPostgresStore, openStore } from "../../server/platform/db/store.ts";
import { range } from "../../shared/lists.ts";
import { ADMIN_TOKEN } from "../support/admin.ts";
import { launchPostgres, launchRedis } from "../support/daemons.ts";
import { seedDatabase } from "../support/large-database.ts";
import { leaveAll } from "../support/players.ts";
import { PROGRAMS, provideProgram } from "../support/programs.ts";
import { everyJob, everyRoute, RUNS } from "./large/ordinary.ts";
import { worstCases } from "./large/worst.ts";
import { HARDWARE, printTarget } from "./parts/figures.ts";
import { NumbaTable } from "./parts/numba-table.ts";
import { newFolder, startNyumba } from "./parts/probed-server.ts";

const MOST_MS = 20;
const PROBE = new URL("large/probe.js", import.meta.url).href;
/** A table takes 100 messages a second from each player, and 300 actions from one address. */
const MOVE_EVERY_MS = 20;

const { values: wanted } = parseArgs({
  options: {
    matches: { type: "string", default: "1000000" },
    engine: { type: "string", multiple: true, default: ["sqlite", "postgres"] },
    only: { type: "string", default: "" },
    pause: { type: "boolean", default: false },
  },
});
const size = {
  matches: Number(wanted.matches),
  guests: Math.ceil(wanted.matches / 10),
  busiest: Math.min(10_000, wanted.matches / 20),
};

/** PostgreSQL comes with Redis, for the jobs of a cluster's node. */
const ENGINES = {
  async sqlite() {
    const folder = newFolder();
    return { store: await openStore(folder, 5000), env: { DATA_DIR: folder } };
  },
  async postgres(daemons) {
    daemons.push(await launchPostgres(provideProgram(PROGRAMS.postgres), { fsync: "on" }));
    daemons.push(await launchRedis(provideProgram(PROGRAMS.redis)));
    const url = await daemons[0].newDatabase();
    return { store: await openPostgresStore(url, "patient"), env: { DATABASE_URL: url, REDIS_URL: daemons[1].url } };
  },
};

/** Plays at a table until `work` is done, and returns the longest wait for a move to be shown. */
async function longestMoveDuring(table, work) {
  let [isDone, longestMs] = [false, 0];
  async function play() {
    for (; !isDone; await sleep(MOVE_EVERY_MS)) {
      // A claim waits for rivals, and a deal for salts.
      const isFlip = table.isFlipNext;
      const startedAt = performance.now();
      await table.step();
      if (isFlip) longestMs = Math.max(longestMs, performance.now() - startedAt);
    }
  }
  const playing = play();
  await work().finally(() => {
    isDone = true;
  });
  await playing;
  return longestMs;
}

/** Each case is `{name, run}`. What its `prepare` gives is passed to `run`, and that is not timed. */
async function measure(server, cases) {
  const bystanders = await NumbaTable.seat(server.url, "instant");
  await bystanders.start();
  const row = (name, ...cells) => console.log(name.padEnd(62) + cells.map((cell) => cell.padStart(12)).join(""));
  row("", "First, ms", "Later, ms", "A move, ms");
  let worstMs = 0;
  for (const { name, prepare, run, runs = RUNS } of cases.filter((each) => each.name.match(wanted.only))) {
    const [holdUpsMs, movesMs] = [[], []];
    for (const index of range(runs)) {
      const prepared = await prepare?.(index);
      await server.ask("holdUp");
      movesMs.push(await longestMoveDuring(bystanders, () => run(prepared)));
      holdUpsMs.push((await server.ask("holdUp")).longestMs);
      await leaveAll();
    }
    const [first, ...later] = holdUpsMs;
    row(name, ...[[first], later, movesMs].map((all) => (all.length > 0 ? Math.max(...all).toFixed(1) : "")));
    worstMs = Math.max(worstMs, ...holdUpsMs);
  }
  await bystanders.leave();
  return worstMs;
}

async function benchmark(engine, daemons) {
  const { store, env } = await ENGINES[engine](daemons);
  const startedAt = performance.now();
  await seedDatabase(store, size);
  // Or PostgreSQL would do this by itself during the measurement, on the same cores.
  if (engine === "postgres") for (const chore of ["vacuum", "checkpoint"]) await sql.raw(chore).execute(store.db);
  const seconds = Math.round((performance.now() - startedAt) / 1000);
  console.log(`\n${engine}: ${size.matches} matches and ${size.guests} rated guests, seeded in ${seconds} s`);
  if (wanted.pause) {
    console.log("Press Enter to measure.");
    await once(process.stdin, "data");
  }
  const server = await startNyumba(
    { ...env, LIMITS: "on", TRUST_PROXY: "1", METRICS_TOKEN: "bench", ADMIN_TOKEN },
    PROBE,
  );
  try {
    const cases = [
      ...(await everyRoute(server, store)),
      ...(await everyJob(server)),
      ...worstCases(server, store, size),
    ];
    printTarget("The longest hold-up, ms", await measure(server, cases), MOST_MS);
    const uncalled = await server.ask("uncalledRoutes");
    if (uncalled.length > 0 && !wanted.only) throw new Error(`No case calls ${uncalled.join(" or ")}.`);
    if (server.output.includes('"level":50')) throw new Error(`The server logged an error:\n${server.output}`);
  } finally {
    await server.kill("SIGKILL");
    await store.close();
  }
}

console.log(HARDWARE);
for (const engine of wanted.engine) {
  const daemons = [];
  await benchmark(engine, daemons).finally(() => Promise.all(daemons.map((daemon) => daemon.remove())));
}
process.exit();
