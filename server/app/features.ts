import { dailyRace } from "../daily/index.ts";
import type { Feature } from "../hosting/feature.ts";
import { ladder } from "../ladder/index.ts";
import { casual } from "../lobby/index.ts";
import { eraseFromMatches } from "../match/queries.ts";
import { eraseFromSummaries } from "../match/summaries.ts";
import { eraseFromTakeovers } from "../match/takeover-queries.ts";
import { moderation } from "../moderation/index.ts";
import { eraseFromBlocks } from "../players/blocks.ts";
import { type GuestRows, OWN_ROW } from "../players/guest-data.ts";
import type { GuestEraser } from "../players/guests.ts";
import { ranked } from "../ranked/index.ts";
import { raiseFlag } from "../ranked/ratings.ts";
import type { TableModes } from "../table/mode.ts";
import { eraseFromTables } from "../table/queries.ts";
import { tournaments } from "../tournaments/index.ts";

export const FEATURES: readonly Feature[] = [casual, ranked, ladder, dailyRace(raiseFlag), tournaments, moderation];

export function modesOf(features: readonly Feature[]): TableModes {
  return Object.fromEntries(features.flatMap(({ modes = {} }) => Object.entries(modes)));
}

export function erasersOf(features: readonly Feature[]): GuestEraser[] {
  return [
    eraseFromMatches,
    eraseFromSummaries,
    eraseFromTakeovers,
    eraseFromTables,
    eraseFromBlocks,
    ...features.flatMap(({ eraseGuest }) => eraseGuest ?? []),
  ];
}

export function guestRowsOf(features: readonly Feature[]): GuestRows[] {
  return [
    OWN_ROW,
    { table: "blocks", by: "player_id", order: ["blocked_id"] },
    { table: "table_seats", by: "player_id", order: ["table_code", "seat"] },
    { table: "table_removals", by: "player_id", order: ["table_code"] },
    { table: "match_seats", by: "player_id", order: ["started_at", "match_id", "seat"] },
    { table: "takeovers", by: "player_id", order: ["started_at", "match_id", "ordinal"] },
    { table: "match_summaries", by: "player_id", order: ["game", "is_private", "started_at", "match_id"] },
    ...features.flatMap(({ guestRows = [] }) => guestRows),
  ];
}
