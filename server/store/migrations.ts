import { type ColumnDefinitionBuilder, type Kysely, type Migration, Migrator, sql } from "kysely";
import { OperatorError } from "../errors.ts";
import type { Db } from "./schema.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();

async function createTablesAndMatches({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("guests")
    .addColumn("id", "text", key)
    .addColumn("token_hash", "text", (column) => column.notNull().unique())
    .addColumn("name", "text", required)
    .addColumn("face", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("seen_at", "bigint", required)
    .execute();
  await schema
    .createTable("tables")
    .addColumn("code", "text", key)
    .addColumn("game", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("options", "text", required)
    .addColumn("status", "text", required)
    .addColumn("paused", "integer", required)
    .addColumn("match_id", "text")
    .addColumn("problem", "text")
    .addColumn("created_at", "bigint", required)
    .execute();
  await schema
    .createTable("table_seats")
    .addColumn("table_code", "text", required)
    .addColumn("seat", "integer", required)
    .addColumn("player_id", "text")
    .addColumn("name", "text", required)
    .addColumn("face", "text", required)
    .addColumn("status", "text", required)
    .addPrimaryKeyConstraint("table_seats_key", ["table_code", "seat"])
    .execute();
  await schema
    .createTable("matches")
    .addColumn("id", "text", key)
    .addColumn("table_code", "text", required)
    .addColumn("game", "text", required)
    .addColumn("rules_version", "integer", required)
    .addColumn("options", "text", required)
    .addColumn("secret", "text", required)
    .addColumn("first_version", "integer", required)
    .addColumn("winner", "integer")
    .addColumn("started_at", "bigint", required)
    .addColumn("ended_at", "bigint")
    .execute();
  await schema
    .createTable("match_seats")
    .addColumn("match_id", "text", required)
    .addColumn("seat", "integer", required)
    .addColumn("player_id", "text")
    .addColumn("name", "text", required)
    .addColumn("face", "text", required)
    .addColumn("bot", "integer", required)
    .addColumn("salt", "text", required)
    .addPrimaryKeyConstraint("match_seats_key", ["match_id", "seat"])
    .execute();
  await schema
    .createTable("actions")
    .addColumn("match_id", "text", required)
    .addColumn("sequence", "integer", required)
    .addColumn("action", "text", required)
    .addPrimaryKeyConstraint("actions_key", ["match_id", "sequence"])
    .execute();
  await schema.createIndex("tables_by_status").on("tables").column("status").execute();
  await schema.createIndex("table_seats_by_player").on("table_seats").column("player_id").execute();
  await schema.createIndex("matches_by_table").on("matches").column("table_code").execute();
  await schema.createIndex("match_seats_by_player").on("match_seats").column("player_id").execute();
}

/** The number of the last one is the format's version. A released migration is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  "001-tables-and-matches": { up: createTablesAndMatches },
};

/** Only reads. */
export async function refuseNewerFormat(db: Db): Promise<void> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const unknown = rows.find(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  if (!unknown) return;
  throw new OperatorError(
    `The database was written by a newer release of Nyumba (format ${unknown.name}), and has been left untouched. ` +
      "Upgrade Nyumba, or restore a backup made by this release.",
  );
}

export async function migrate(db: Db): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (error) throw error;
}
