import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("ladders")
    .addColumn("player_id", "text", (column) => column.notNull().primaryKey())
    .addColumn("stars", "text", (column) => column.notNull())
    .addColumn("suggested", "integer", (column) => column.notNull())
    .execute();
}
