import { type Kysely, sql } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema.alterTable("tables").addColumn("details", "text").execute();
  await schema.alterTable("table_seats").addColumn("details", "text").execute();
  await schema.alterTable("matches").addColumn("ended_by", "text").execute();
  await schema.alterTable("match_seats").addColumn("left_at", "integer").execute();
  await schema.alterTable("match_seats").addColumn("left_by", "text").execute();
  await schema.alterTable("actions").addColumn("stand_in", "integer").execute();
  await schema
    .createTable("table_removals")
    .addColumn("table_code", "text", (column) => column.notNull())
    .addColumn("ordinal", "integer", (column) => column.notNull())
    .addColumn("player_id", "text", (column) => column.notNull())
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("face", "text", (column) => column.notNull())
    .addColumn("seat", "integer", (column) => column.notNull())
    .addColumn("wins", "integer", (column) => column.notNull())
    .addColumn("let_back", "integer", (column) => column.notNull().defaultTo(0))
    .addPrimaryKeyConstraint("table_removals_key", ["table_code", "player_id"])
    .execute();
  await schema.createIndex("table_removals_by_player").on("table_removals").column("player_id").execute();
  // Earlier formats do not say whether the players of a finished duel have queued again since.
  await sql`update tables set details = '{"isRetired":true}' where status = 'open' and kind = 'ranked'
    and exists (select 1 from matches where matches.id = tables.match_id and winner is not null)`.execute(db);
}
