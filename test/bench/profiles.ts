// Times the leaderboard and a profile on two databases of ranked matches, one ten times the other, in one run.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import { openStore } from "../../server/platform/db/store.ts";
import { leaderboard, profileOf } from "../../server/ranked/profiles.ts";
import { median, range } from "../../shared/lists.ts";

const SIZES = [10_000, 100_000];
const CALLS = 500;
const MATCHES_PER_PLAYER = 10;
const CLAIMS_PER_SEAT = 4;

/** Players grow with the matches, and player 0, whose profile is timed, is in every twentieth match. */
async function fill({ db }, matches) {
  const players = (2 * matches) / MATCHES_PER_PLAYER;
  const upTo = (count) =>
    `(with recursive n(i) as (select 0 union all select i + 1 from n where i < ${count - 1}) select i from n)`;
  const statements = [
    `insert into guests select i, i, 'Player ' || i, 'tabby', 0, 0 from ${upTo(players)}`,
    `insert into ratings (player_id, mu, sigma, rating, games, wins, cleared_at)
       select i, 25, 3, 500 + (i * 7919) % 1000, 10, 5, 0 from ${upTo(players)}`,
    `insert into matches (id, table_code, game, rules_version, options, secret, first_version, is_private, winner, started_at, ended_at)
       select printf('%08x', (i * 2654435761) % 4294967296), i, 'numba', 1, '{}', '', 1, 0, i % 2, i + 1, i + 1 from ${upTo(matches)}`,
    `insert into match_seats (match_id, seat, player_id, name, face, bot, salt, started_at)
       select id, s.i, iif(s.i = 0 and started_at % 20 = 0, 0, 1 + (2 * started_at + s.i) % ${players - 1}), 'Player', 'tabby', 0, '', started_at
       from matches, ${upTo(2)} s`,
    "insert into rated_games select match_id, seat, player_id, null, 1000, 1010, started_at from match_seats",
    `insert into claims (match_id, sequence, seat, ranked_player_id, outcome, reaction_ms, further, timed, was_right, foreseeable, made_at)
       select match_id, c.i, seat, player_id, 'won', 400 + started_at % 300, 0, 1, 1, 0, started_at from match_seats, ${upTo(CLAIMS_PER_SEAT)} c`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

const folders = SIZES.map(() => mkdtempSync(join(tmpdir(), "nyumba-bench-")));
const stores = await Promise.all(folders.map((folder) => openStore(folder)));
for (const [index, store] of stores.entries()) await fill(store, SIZES[index]);

console.log(
  `${cpus().length} x ${cpus()[0].model}, Node ${process.versions.node}; medians of ${CALLS} calls, taken in turn`,
);
const queries = {
  leaderboard: async (db) => (await leaderboard(db)).length === 100,
  profile: async (db) => (await profileOf(db, "0", "")).matches.length === 10,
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
