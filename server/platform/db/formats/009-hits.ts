import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("match_summaries")
    .addColumn("match_id", "text", (column) => column.notNull())
    .addColumn("player_id", "text", (column) => column.notNull())
    .addColumn("game", "text", (column) => column.notNull())
    .addColumn("is_private", "integer", (column) => column.notNull())
    .addColumn("started_at", "bigint", (column) => column.notNull())
    .addColumn("summary", "text", (column) => column.notNull())
    .addPrimaryKeyConstraint("match_summaries_key", ["match_id", "player_id"])
    .execute();
  await schema
    .createIndex("match_summaries_by_player")
    .on("match_summaries")
    .columns(["player_id", "game", "is_private", "started_at"])
    .execute();
}
