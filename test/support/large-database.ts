import { createHash } from "node:crypto";
import { sql } from "kysely";
import { daysBefore, today } from "../../server/daily/days.ts";
import { SHAPES } from "../../server/daily/deal.ts";

/** The id of seeded guest, match or table number `index`. */
export const seededId = (index) => index.toString(16).padStart(32, "0");

/** Guest 1's. */
export const SEEDED_TOKEN = "seeded";

/** All but the keys. */
const INDEXES = {
  sqlite: "select name, sql as definition from sqlite_schema where sql like 'CREATE INDEX%'",
  postgres: `select indexname as name, indexdef as definition from pg_indexes
    where schemaname = 'public' and indexdef like 'CREATE INDEX%'`,
};

/**
 * Fills an empty database with finished duels, each at a closed table of its own, and as many rated guests. Guest 0 is
 * in `busiest` of the matches. One table in ten is damaged, and so keeps its seats. All is an hour old.
 * Every guest has also finished today's daily race, and yesterday's, and has reported and blocked the next. All have
 * blocked guest 0.
 */
export async function seedDatabase({ db, engine }, { matches, guests, busiest = matches / 20 }) {
  const id = (number) => (engine === "sqlite" ? `printf('%032x', ${number})` : `lpad(to_hex(${number}), 32, '0')`);
  const upTo = (count, name = "i") =>
    `(with recursive n(${name}) as (select cast(0 as bigint) union all select ${name} + 1 from n where ${name} < ${count - 1})
      select ${name} from n) all_${name}`;
  const time = `${Date.now() - 3_600_000} - i`;
  const guestAt = (seat) =>
    id(
      `case when ${seat} = 0 and i % ${Math.ceil(matches / busiest)} = 0 then 0 else 1 + (2 * i + ${seat}) % ${guests - 1} end`,
    );
  const nextOrFirst = id(`s * (1 + i % ${guests - 1})`);
  const seats = `${upTo(matches)}, ${upTo(2, "s")}`;
  const options = JSON.stringify({ seats: 2, cardsEach: 15, pace: "fast" });
  const summary = JSON.stringify([{ kind: "two", hits: 3, late: 1, missed: 1, reactionsMs: [410, 520] }]);
  const hits = SHAPES.map((shape) => ({ ...shape, reactionMs: 500, evidence: { slackMs: 30 } }));
  const score = JSON.stringify({ hits, falseClaims: 0 });
  const date = `case when d = 0 then '${today()}' else '${daysBefore(today(), 1)}' end`;
  const statements = [
    `insert into guests (id, token_hash, name, name_key, face, created_at, seen_at)
       select ${id("i")}, ${id("i")}, 'Player', 'player', 'tabby', 0, ${time} from ${upTo(guests)}`,
    `insert into admin_acts (sequence, kind, player_id, source, made_at)
       select i + 1, 'relist', ${id("i")}, 'api', ${Date.now() - 3_600_000} from ${upTo(guests)}`,
    `update guests set token_hash = '${createHash("sha256").update(SEEDED_TOKEN).digest("hex")}' where id = '${seededId(1)}'`,
    `insert into ratings (player_id, mu, sigma, rating, games, wins, cleared_at)
       select ${id("i")}, 25, 3, 500 + (i * 7919) % 1000, 10, 5, 0 from ${upTo(guests)}`,
    `insert into ladders (player_id, stars, suggested) select ${id("i")}, '[7,8]', 9 from ${upTo(guests)}`,
    `insert into tables (code, game, kind, options, status, paused, created_at)
       select ${id("i")}, 'numba', 'ranked', '{}', case when i % 10 = 9 then 'damaged' else 'closed' end, 0, ${time}
       from ${upTo(matches)}`,
    `insert into table_seats (table_code, seat, player_id, name, face, status)
       select ${id("i")}, s, ${guestAt("s")}, 'Player', 'tabby', 'player' from ${seats} where i % 10 = 9`,
    `insert into table_removals (table_code, ordinal, player_id, name, face, seat, wins)
       select ${id("i")}, s, ${guestAt("s")}, 'Player', 'tabby', 0, 0 from ${seats} where i % 10 = 9`,
    `insert into matches (id, table_code, game, rules_version, options, secret, first_version, is_private, winner, started_at, ended_at)
       select ${id("i")}, ${id("i")}, 'numba', 1, '${options}', '${"0".repeat(64)}', 1, 0, 1, ${time}, ${time} from ${upTo(matches)}`,
    `insert into takeovers (match_id, ordinal, seat, action, player_id, name, face, started_at)
       select ${id("i")}, s, s, 0, ${guestAt("s")}, 'Player', 'tabby', ${time} from ${seats}`,
    `insert into match_seats (match_id, seat, player_id, name, face, bot, salt, started_at)
       select ${id("i")}, s, ${guestAt("s")}, 'Player', 'tabby', 0, '', ${time} from ${seats}`,
    `insert into match_summaries (match_id, player_id, game, is_private, started_at, summary)
       select ${id("i")}, ${guestAt("s")}, 'numba', 0, ${time}, '${summary}' from ${seats}`,
    `insert into actions (match_id, sequence, action) select ${id("i")}, 0, '{"type":"resign","seat":0}' from ${upTo(matches)}`,
    `insert into rated_games (match_id, seat, player_id, rival_id, rating_before, rating_after, ended_at)
       select ${id("i")}, s, ${guestAt("s")}, ${guestAt("(1 - s)")}, 1000, 1010, ${time} from ${seats}`,
    `insert into claims (match_id, sequence, seat, ranked_player_id, outcome, reaction_ms, further, timed, was_right, foreseeable, made_at)
       select ${id("i")}, 0, s, ${guestAt("s")}, 'won', 400 + i % 300, 0, 1, 1, 0, ${time} from ${seats}`,
    `insert into tournaments (code, name, game, options, seconds, is_private, organiser_id, phase, elapsed_ms, locked, players, ended_at)
       select ${id("i")}, 'Cup', 'numba', '${options}', 60, i % 2, ${guestAt("0")}, 'over', 60000, 0, 2, ${time} from ${upTo(matches)}`,
    `insert into tournament_players (code, player_id, ordinal, name, face, removed, points, matches, wins, details, ended_at)
       select ${id("i")}, ${guestAt("s")}, s, 'Player', 'tabby', 0, 2 * s, 1, s, '{"wish":"between","rivals":[]}', ${time} from ${seats}`,
    `insert into tournament_seats (table_code, player_id, code, seated_at, outcome, match_id, place, points)
       select ${id("i")}, ${guestAt("s")}, ${id("i")}, ${time}, 'played', ${id("i")}, 2 - s, 2 * s from ${seats}`,
    `insert into daily_runs (player_id, date, node_id, lease, score, total_ms, streak, finished_at, listed)
       select ${id("i")}, ${date}, '', '', '${score}', 5000 + (i * 7919) % 30000, 1, ${time}, 1
       from ${upTo(guests)}, ${upTo(2, "d")}`,
    `insert into blocks (player_id, blocked_id, made_at)
       select ${id("i")}, ${nextOrFirst}, ${time} from ${upTo(guests)}, ${upTo(2, "s")} where i > 0`,
    `insert into reports (player_id, reason, reporter_id, made_at)
       select ${id(`(i + 1) % ${guests}`)}, 'name', ${id("i")}, ${time} from ${upTo(guests)}`,
    `insert into report_counts (player_id, reason, reporters, latest_at) select player_id, reason, 1, made_at from reports`,
    ...[1, 250].map(
      (width) => `insert into daily_counts (date, width_ms, from_ms, runs)
        select date, ${width}, total_ms - total_ms % ${width}, count(*) from daily_runs group by 1, 3`,
    ),
  ];
  // An index is built far more quickly than it is kept up.
  const { rows: indexes } = await sql.raw(INDEXES[engine]).execute(db);
  for (const { name } of indexes) await db.schema.dropIndex(name).execute();
  for (const statement of [...statements, ...indexes.map(({ definition }) => definition)]) {
    await sql.raw(statement).execute(db);
  }
  // PostgreSQL does this by itself in time. Nothing does it for SQLite.
  if (engine === "postgres") await sql`analyze`.execute(db);
}
