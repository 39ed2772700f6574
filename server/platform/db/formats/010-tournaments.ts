import { type Kysely, sql } from "kysely";

const STATEMENTS = [
  `create table tournaments (
    code text not null primary key, name text not null, game text not null, options text not null,
    seconds integer not null, is_private integer not null, organiser_id text, starts_at bigint, phase text not null,
    elapsed_ms integer not null, locked integer not null, players integer not null, due_at bigint, ended_at bigint)`,
  "create index tournaments_by_due on tournaments (is_private, due_at)",
  "create index tournaments_by_end on tournaments (ended_at)",
  "create index tournaments_by_organiser on tournaments (organiser_id, code)",
  "create index tournaments_by_organiser_end on tournaments (organiser_id, ended_at)",
  `create table tournament_players (
    code text not null, player_id text not null, ordinal integer not null, name text not null, face text not null,
    removed integer not null, table_code text, points integer not null, matches integer not null, wins integer not null,
    reaction_ms integer, details text not null, ended_at bigint,
    constraint tournament_players_key primary key (code, player_id))`,
  "create index tournament_players_by_player on tournament_players (player_id, code)",
  "create index tournament_players_by_end on tournament_players (player_id, ended_at)",
  `create table tournament_seats (
    table_code text not null, player_id text not null, code text not null, seated_at bigint not null, outcome text,
    match_id text, place integer, points integer, reaction_ms integer,
    constraint tournament_seats_key primary key (table_code, player_id))`,
  "create index tournament_seats_by_player on tournament_seats (player_id, code, seated_at)",
];

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const statement of STATEMENTS) await sql.raw(statement).execute(db);
}
