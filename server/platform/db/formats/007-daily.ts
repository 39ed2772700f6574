import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable("daily_runs")
    .addColumn("player_id", "text", required)
    .addColumn("date", "text", required)
    .addColumn("node_id", "text", required)
    .addColumn("lease", "text", required)
    .addColumn("score", "text", required)
    .addColumn("total_ms", "integer")
    .addColumn("streak", "integer")
    .addColumn("finished_at", "bigint")
    .addColumn("listed", "integer", required)
    .addPrimaryKeyConstraint("daily_runs_key", ["player_id", "date"])
    .execute();
  const indexOfDay = (name: string, ...order: string[]): Promise<void> =>
    schema
      .createIndex(name)
      .on("daily_runs")
      .columns(["date", "listed", ...order])
      .execute();
  await indexOfDay("daily_runs_by_total", "total_ms", "finished_at");
  await indexOfDay("daily_runs_by_finish", "finished_at");
  await schema
    .createTable("daily_counts")
    .addColumn("date", "text", required)
    .addColumn("width_ms", "integer", required)
    .addColumn("from_ms", "integer", required)
    .addColumn("runs", "integer", required)
    .addPrimaryKeyConstraint("daily_counts_key", ["date", "width_ms", "from_ms"])
    .execute();
}
