import type { Kysely } from "kysely";

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("nodes")
    .addColumn("id", "text", (column) => column.notNull().primaryKey())
    .addColumn("address", "text")
    .addColumn("joined_at", "bigint", (column) => column.notNull())
    .addColumn("seen_at", "bigint", (column) => column.notNull())
    .execute();
  await schema.alterTable("tables").addColumn("node_id", "text").execute();
  await schema.alterTable("tables").addColumn("lease", "text").execute();
  await schema
    .alterTable("tables")
    .addColumn("writes", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.createIndex("matches_by_end").on("matches").column("ended_at").execute();
  await schema.createIndex("guests_by_visit").on("guests").column("seen_at").execute();
}
