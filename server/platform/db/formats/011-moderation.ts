import { type ColumnDefinitionBuilder, type Kysely, PostgresAdapter, sql } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();
const off = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo(0);

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  // Names that begin alike are neighbours in an index only if it is in the order of their bytes, as SQLite's are.
  const byteOrderedText = db.getExecutor().adapter instanceof PostgresAdapter ? sql`text collate "C"` : "text";
  await schema.alterTable("guests").addColumn("name_key", byteOrderedText).execute();
  await schema.alterTable("guests").addColumn("own_name", "text").execute();
  await schema.alterTable("guests").addColumn("unlisted", "integer", off).execute();
  await schema.alterTable("guests").addColumn("banned", "integer", off).execute();
  await schema.createIndex("guests_by_name").on("guests").columns(["name_key", "seen_at"]).execute();

  await schema.alterTable("ratings").addColumn("unlisted", "integer", off).execute();
  await sql`create index ratings_of_listed on ratings (rating desc, games desc)
    where flag is null and unlisted = 0`.execute(db);
  await schema.dropIndex("ratings_of_leaders").execute();

  await schema
    .createTable("admin_acts")
    .addColumn("sequence", "integer", key)
    .addColumn("kind", "text", required)
    .addColumn("player_id", "text")
    .addColumn("text", "text")
    .addColumn("source", "text", required)
    .addColumn("made_at", "bigint", required)
    .addColumn("due_at", "bigint")
    .execute();
  await schema.createIndex("admin_acts_by_player").on("admin_acts").columns(["player_id", "sequence"]).execute();
  await sql`create index admin_acts_due on admin_acts (due_at) where due_at is not null`.execute(db);
  await schema.createTable("name_words").addColumn("word", "text", key).addColumn("list", "text", required).execute();
  await schema
    .createTable("activity")
    .addColumn("from_time", "bigint", key)
    .addColumn("people", "integer", required)
    .addColumn("tables", "integer", required)
    .execute();
}
