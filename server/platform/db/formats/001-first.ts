import type { ColumnDefinitionBuilder, Kysely } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().primaryKey();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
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
    .addColumn("is_private", "integer", required)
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
    .addColumn("started_at", "bigint", required)
    .addPrimaryKeyConstraint("match_seats_key", ["match_id", "seat"])
    .execute();
  await schema
    .createTable("actions")
    .addColumn("match_id", "text", required)
    .addColumn("sequence", "integer", required)
    .addColumn("action", "text", required)
    .addPrimaryKeyConstraint("actions_key", ["match_id", "sequence"])
    .execute();
  await schema
    .createTable("claims")
    .addColumn("match_id", "text", required)
    .addColumn("sequence", "integer", required)
    .addColumn("seat", "integer", required)
    .addColumn("ranked_player_id", "text")
    .addColumn("outcome", "text", required)
    .addColumn("reaction_ms", "bigint", required)
    .addColumn("behind_ms", "integer")
    .addColumn("further", "integer", required)
    .addColumn("timed", "integer", required)
    .addColumn("was_right", "integer", required)
    .addColumn("foreseeable", "integer", required)
    .addColumn("slack_ms", "integer")
    .addColumn("made_at", "bigint", required)
    .addPrimaryKeyConstraint("claims_key", ["match_id", "sequence", "seat"])
    .execute();
  await schema
    .createTable("ratings")
    .addColumn("player_id", "text", key)
    .addColumn("mu", "double precision", required)
    .addColumn("sigma", "double precision", required)
    .addColumn("rating", "integer", required)
    .addColumn("games", "integer", required)
    .addColumn("wins", "integer", required)
    .addColumn("flag", "text")
    .addColumn("flagged_at", "bigint")
    .addColumn("cleared_at", "bigint", required)
    .execute();
  await schema
    .createTable("rated_games")
    .addColumn("match_id", "text", required)
    .addColumn("seat", "integer", required)
    .addColumn("player_id", "text")
    .addColumn("rival_id", "text")
    .addColumn("rating_before", "integer", required)
    .addColumn("rating_after", "integer", required)
    .addColumn("ended_at", "bigint", required)
    .addPrimaryKeyConstraint("rated_games_key", ["match_id", "seat"])
    .execute();
  await schema.createIndex("tables_by_status").on("tables").column("status").execute();
  await schema.createIndex("table_seats_by_player").on("table_seats").column("player_id").execute();
  await schema.createIndex("matches_by_table").on("matches").column("table_code").execute();
  await schema.createIndex("match_seats_by_player").on("match_seats").columns(["player_id", "started_at"]).execute();
  await schema.createIndex("claims_by_player").on("claims").columns(["ranked_player_id", "made_at"]).execute();
  await schema.createIndex("ratings_by_rank").on("ratings").columns(["flag", "rating", "games"]).execute();
  await schema.createIndex("rated_games_by_player").on("rated_games").columns(["player_id", "ended_at"]).execute();
  await schema.createIndex("rated_games_by_rival").on("rated_games").column("rival_id").execute();
}
