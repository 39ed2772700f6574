// Times the leaderboard and a profile on two databases of ranked matches, one ten times the other, in one run.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { openStore } from "../../server/platform/db/store.ts";
import { leaderboard, profileOf } from "../../server/ranked/profiles.ts";
import { median, range } from "../../shared/lists.ts";
import { seedDatabase, seededId } from "../support/large-database.ts";

const SIZES = [10_000, 100_000];
const CALLS = 500;
const MATCHES_PER_PLAYER = 10;

const folders = SIZES.map(() => mkdtempSync(join(tmpdir(), "nyumba-bench-")));
const stores = await Promise.all(folders.map((folder) => openStore(folder)));
for (const [index, store] of stores.entries())
  await seedDatabase(store, { matches: SIZES[index], guests: (2 * SIZES[index]) / MATCHES_PER_PLAYER });

console.log(
  `${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}; medians of ${CALLS} calls, taken in turn`,
);
const queries = {
  leaderboard: async (db) => (await leaderboard(db)).length === 100,
  profile: async (db) => (await profileOf(db, seededId(0), "")).matches.length === 10,
};
for (const [name, query] of Object.entries(queries)) {
  const times = SIZES.map(() => []);
  for (const _ of range(CALLS)) {
    for (const [index, { db }] of stores.entries()) {
      const start = performance.now();
      if (!(await query(db))) throw new Error(`The ${name} is not full`);
      times[index].push(performance.now() - start);
    }
  }
  const [small, large] = times.map(median);
  console.log(
    `${name.padEnd(12)}${small.toFixed(2)} ms with ${SIZES[0]} matches, ${large.toFixed(2)} ms with ${SIZES[1]}: ${(large / small).toFixed(2)} times (target: 2)`,
  );
}
for (const store of stores) await store.close();
for (const folder of folders) rmSync(folder, { recursive: true });
