import type { Generated, Kysely } from "kysely";
import type { ActKind, ActSource, WordListName } from "../../../shared/admin.ts";
import type { EndCause, Leaver } from "../../../shared/ending.ts";
import type { Flag } from "../../../shared/ranked.ts";
import type { ReportReason } from "../../../shared/safety.ts";
import type { TournamentPhase } from "../../../shared/tournament.ts";

// Only numbers, strings and null are stored. Times are milliseconds since 1970; docs/storage.md has the rest.
export interface Schema {
  guests: {
    id: string;
    token_hash: string;
    /** A program has declared itself. */
    bot: Generated<0 | 1>;
    name: string;
    face: string;
    sheltered: Generated<0 | 1>;
    created_at: number;
    seen_at: number;
    /** What a search compares. Null for a guest from before format 11, until it is filled in. */
    name_key: string | null;
    /** The name that the guest chose, for as long as `name` is one that the host has forced. */
    own_name: string | null;
    unlisted: Generated<0 | 1>;
    banned: Generated<0 | 1>;
  };
  tables: {
    code: string;
    game: string;
    kind: string;
    options: string;
    /** A `reserved` row is no table. It holds the code and the lease of something that its `kind` names. */
    status: "open" | "closed" | "damaged" | "reserved";
    paused: 0 | 1;
    match_id: string | null;
    problem: string | null;
    created_at: number;
    node_id: string | null;
    lease: string | null;
    /** How many writes have been made under this lease. */
    writes: Generated<number>;
    details: string | null;
  };
  nodes: {
    id: string;
    address: string | null;
    joined_at: number;
    seen_at: number;
  };
  table_seats: {
    table_code: string;
    seat: number;
    player_id: string | null;
    name: string;
    face: string;
    status: string;
    details: string | null;
  };
  table_removals: {
    table_code: string;
    ordinal: number;
    player_id: string;
    name: string;
    face: string;
    seat: number;
    wins: number;
    let_back: 0 | 1;
  };
  matches: {
    id: string;
    table_code: string;
    game: string;
    rules_version: number;
    options: string;
    secret: string;
    first_version: number;
    is_private: 0 | 1;
    winner: number | null;
    started_at: number;
    ended_at: number | null;
    /** Null until the record is first asked for. */
    digest: string | null;
    ended_by: EndCause | null;
    /** JSON. For a match from before format 6, null until its record is first asked for. */
    places: string | null;
  };
  match_seats: {
    match_id: string;
    seat: number;
    player_id: string | null;
    name: string;
    face: string;
    bot: 0 | 1;
    salt: string;
    started_at: number;
    left_at: number | null;
    left_by: Leaver["reason"] | null;
  };
  takeovers: {
    match_id: string;
    ordinal: number;
    seat: number;
    action: number;
    player_id: string | null;
    name: string;
    face: string;
    started_at: number;
    left_at: number | null;
    left_by: Leaver["reason"] | null;
  };
  match_summaries: {
    match_id: string;
    player_id: string;
    game: string;
    is_private: 0 | 1;
    started_at: number;
    /** JSON, in the game's own shape. */
    summary: string;
  };
  actions: {
    match_id: string;
    sequence: number;
    action: string;
    stand_in: 0 | 1 | null;
  };
  claims: {
    match_id: string;
    sequence: number;
    seat: number;
    ranked_player_id: string | null;
    outcome: string;
    reaction_ms: number;
    behind_ms: number | null;
    further: 0 | 1;
    timed: 0 | 1;
    was_right: 0 | 1;
    foreseeable: 0 | 1;
    slack_ms: number | null;
    made_at: number;
  };
  reports: {
    /** Stays when that guest is deleted. */
    player_id: string;
    reason: ReportReason;
    /** Once the reporter is deleted, a random id that is nobody's. */
    reporter_id: string;
    made_at: number;
  };
  report_counts: {
    player_id: string;
    reason: ReportReason;
    reporters: number;
    latest_at: number;
  };
  blocks: {
    player_id: string;
    blocked_id: string;
    made_at: number;
  };
  ladders: {
    player_id: string;
    /** JSON: the rungs that were won, lowest first. */
    stars: string;
    suggested: number;
  };
  ratings: {
    player_id: string;
    mu: number;
    sigma: number;
    rating: number;
    games: number;
    wins: number;
    flag: Flag | null;
    flagged_at: number | null;
    cleared_at: number;
    /** Whether `isListed` keeps the guest off the leaderboard. */
    unlisted: 0 | 1;
  };
  rated_games: {
    match_id: string;
    seat: number;
    player_id: string | null;
    rival_id: string | null;
    rating_before: number;
    rating_after: number;
    ended_at: number;
  };
  daily_runs: {
    player_id: string;
    date: string;
    node_id: string;
    lease: string;
    /** JSON. */
    score: string;
    /** This and the next two are null until the run is finished. */
    total_ms: number | null;
    streak: number | null;
    finished_at: number | null;
    /** Whether it is on the board, and in `daily_counts`. */
    listed: 0 | 1;
  };
  tournaments: {
    code: string;
    name: string;
    game: string;
    /** JSON: those of each of its tables. */
    options: string;
    seconds: number;
    is_private: 0 | 1;
    organiser_id: string | null;
    starts_at: number | null;
    phase: TournamentPhase;
    /** On its own clock, which stands still while no node runs it. */
    elapsed_ms: number;
    locked: 0 | 1;
    players: number;
    /** From when it needs a node although nobody is in its room. Null once it is over. */
    due_at: number | null;
    ended_at: number | null;
  };
  tournament_players: {
    code: string;
    player_id: string;
    ordinal: number;
    name: string;
    face: string;
    removed: 0 | 1;
    /** Where they are seated, until that seat has been added to the next four. */
    table_code: string | null;
    points: number;
    matches: number;
    wins: number;
    reaction_ms: number | null;
    /** JSON. */
    details: string;
    /** Its tournament's, so that a guest's unfinished ones are found without reading all the others. */
    ended_at: number | null;
  };
  tournament_seats: {
    table_code: string;
    player_id: string;
    code: string;
    seated_at: number;
    /** Null until the table has settled it. The rest is only for a seat that was played. */
    outcome: "played" | "idle" | "left" | "absent" | "called-off" | null;
    match_id: string | null;
    place: number | null;
    points: number | null;
    reaction_ms: number | null;
  };
  daily_counts: {
    date: string;
    width_ms: number;
    from_ms: number;
    runs: number;
  };
  admin_acts: {
    sequence: number;
    kind: ActKind;
    player_id: string | null;
    /** The name, the word or the notice. */
    text: string | null;
    source: ActSource;
    made_at: number;
    /** When a server must next bring the player's seats and records in line with it. */
    due_at: number | null;
  };
  name_words: {
    word: string;
    list: WordListName;
  };
  activity: {
    from_time: number;
    people: number;
    tables: number;
  };
}

/** The database, or a transaction in it. */
export type Db = Kysely<Schema>;
