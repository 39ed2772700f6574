import { type Kysely, sql } from "kysely";

/** Each replaces an index that made some query walk or sort all the rows of a kind. */
const INDEXES = [
  ["tables_by_status", "tables_by_age on tables (status, created_at, code)"],
  ["matches_by_table", "matches_by_deal on matches (table_code, first_version)"],
  ["matches_by_end", "matches_by_age on matches (ended_at, id)"],
  ["guests_by_visit", "guests_by_age on guests (seen_at, id)"],
  ["rated_games_by_rival", "rated_games_by_pair on rated_games (rival_id, player_id, ended_at)"],
  ["ratings_by_rank", "ratings_of_leaders on ratings (rating desc, games desc) where flag is null"],
] as const;

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const [, index] of INDEXES) await sql.raw(`create index ${index}`).execute(db);
  await sql`create index ratings_flagged on ratings (flagged_at) where flag is not null`.execute(db);
  // Last, because on PostgreSQL these lock out readers too.
  for (const [old] of INDEXES) await db.schema.dropIndex(old).execute();
  await db.schema.alterTable("matches").addColumn("digest", "text").execute();
}
