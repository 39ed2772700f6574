import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const index = (name: string, table: string, ...columns: string[]): Promise<void> =>
    schema.createIndex(name).on(table).columns(columns).execute();

  await schema
    .createTable("reports")
    .addColumn("player_id", "text", required)
    .addColumn("reason", "text", required)
    .addColumn("reporter_id", "text", required)
    .addColumn("made_at", "bigint", required)
    .addPrimaryKeyConstraint("reports_key", ["player_id", "reason", "reporter_id"])
    .execute();
  await index("reports_by_reporter", "reports", "reporter_id", "made_at");
  await index("reports_by_age", "reports", "made_at");

  await schema
    .createTable("report_counts")
    .addColumn("player_id", "text", required)
    .addColumn("reason", "text", required)
    .addColumn("reporters", "integer", required)
    .addColumn("latest_at", "bigint", required)
    .addPrimaryKeyConstraint("report_counts_key", ["player_id", "reason"])
    .execute();
  await index("report_counts_by_size", "report_counts", "reporters", "latest_at");

  await schema
    .createTable("blocks")
    .addColumn("player_id", "text", required)
    .addColumn("blocked_id", "text", required)
    .addColumn("made_at", "bigint", required)
    .addPrimaryKeyConstraint("blocks_key", ["player_id", "blocked_id"])
    .execute();
  await index("blocks_by_blocked", "blocks", "blocked_id", "made_at");

  await schema
    .alterTable("guests")
    .addColumn("bot", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
}
