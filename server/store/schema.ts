import type { Kysely } from "kysely";

// Only numbers, strings and null are stored. Times are milliseconds since 1970; docs/storage.md has the rest.
export interface Schema {
  guests: {
    id: string;
    token_hash: string;
    name: string;
    face: string;
    created_at: number;
    seen_at: number;
  };
  tables: {
    code: string;
    game: string;
    kind: string;
    options: string;
    status: "open" | "closed" | "damaged";
    paused: 0 | 1;
    match_id: string | null;
    problem: string | null;
    created_at: number;
  };
  table_seats: {
    table_code: string;
    seat: number;
    player_id: string | null;
    name: string;
    face: string;
    status: string;
  };
  matches: {
    id: string;
    table_code: string;
    game: string;
    rules_version: number;
    options: string;
    secret: string;
    first_version: number;
    winner: number | null;
    started_at: number;
    ended_at: number | null;
  };
  match_seats: {
    match_id: string;
    seat: number;
    player_id: string | null;
    name: string;
    face: string;
    bot: 0 | 1;
    salt: string;
  };
  actions: {
    match_id: string;
    sequence: number;
    action: string;
  };
}

/** The database, or a transaction in it. */
export type Db = Kysely<Schema>;
