import type { Kysely } from "kysely";

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable("matches").addColumn("places", "text").execute();
  await db.schema
    .createTable("takeovers")
    .addColumn("match_id", "text", (column) => column.notNull())
    .addColumn("ordinal", "integer", (column) => column.notNull())
    .addColumn("seat", "integer", (column) => column.notNull())
    .addColumn("action", "integer", (column) => column.notNull())
    .addColumn("player_id", "text")
    .addColumn("name", "text", (column) => column.notNull())
    .addColumn("face", "text", (column) => column.notNull())
    .addColumn("started_at", "bigint", (column) => column.notNull())
    .addColumn("left_at", "integer")
    .addColumn("left_by", "text")
    .addPrimaryKeyConstraint("takeovers_key", ["match_id", "ordinal"])
    .execute();
  await db.schema.createIndex("takeovers_by_player").on("takeovers").columns(["player_id", "started_at"]).execute();
}
