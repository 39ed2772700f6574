import { sql } from "kysely";
import { OperatorError } from "../errors.ts";
import type { Db, Schema } from "./schema.ts";

type Copied = Exclude<keyof Schema, "nodes">;

/** A record, so that a table added to the schema cannot be forgotten here. */
const NO_ROWS: Readonly<Record<Copied, number>> = {
  guests: 0,
  tables: 0,
  table_seats: 0,
  table_removals: 0,
  matches: 0,
  match_seats: 0,
  takeovers: 0,
  match_summaries: 0,
  actions: 0,
  claims: 0,
  ratings: 0,
  rated_games: 0,
  ladders: 0,
  reports: 0,
  report_counts: 0,
  blocks: 0,
  daily_runs: 0,
  daily_counts: 0,
  tournaments: 0,
  tournament_players: 0,
  tournament_seats: 0,
  admin_acts: 0,
  name_words: 0,
  activity: 0,
};
// Object.keys does not keep the keys' type.
const COPIED = Object.keys(NO_ROWS) as Copied[];
/** PostgreSQL takes 65,535 values in one statement. */
const PAGE_ROWS = 2000;

async function countRows(db: Db, table: Copied): Promise<number> {
  const counted = db.selectFrom(table).select(({ fn }) => fn.countAll<number>().as("count"));
  return (await counted.executeTakeFirstOrThrow()).count;
}

async function copyRows(sqlite: Db, target: Db, table: Copied): Promise<void> {
  const position = sql<number>`rowid`;
  const pages = sqlite.selectFrom(table).selectAll().select(position.as("position")).orderBy(position).limit(PAGE_ROWS);
  for (let last = 0; ; ) {
    const page = await pages.where(position, ">", last).execute();
    if (page.length === 0) return;
    await target
      .insertInto(table)
      .values(page.map(({ position: _, ...row }) => row))
      .execute();
    last = page.at(-1)?.position ?? last;
  }
}

/** Copies all or nothing into an empty database of the same format, and returns each table's checked count. */
export function copyDatabase(sqlite: Db, postgres: Db): Promise<Record<Copied, number>> {
  return postgres.transaction().execute(async (target) => {
    const counts = { ...NO_ROWS };
    for (const table of COPIED) {
      if ((await countRows(target, table)) > 0) {
        throw new OperatorError(`The PostgreSQL database already has rows in ${table}. Name an empty one.`);
      }
      await copyRows(sqlite, target, table);
      counts[table] = await countRows(target, table);
      const expected = await countRows(sqlite, table);
      if (counts[table] !== expected) {
        throw new OperatorError(`${table} has ${expected} rows, but ${counts[table]} arrived. Nothing was kept.`);
      }
    }
    return counts;
  });
}
