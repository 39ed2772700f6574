// A tournament's own rows. Only the holder of its lease writes them; its tables write to `tournament_seats`.

import { type Selectable, sql } from "kysely";
import type { Game } from "../../shared/game.ts";
import { MAX_WAIT_DAYS, TOURNAMENT } from "../../shared/tournament.ts";
import { DAY_MS } from "../platform/clock.ts";
import type { LeaseHolder } from "../platform/db/lease.ts";
import type { Db, Schema } from "../platform/db/schema.ts";
import { isHiddenByHost } from "../players/listing.ts";
import { faceNamed } from "../players/names.ts";
import { insertTable } from "../table/queries.ts";
import type { Progress, Setup } from "./arena.ts";
import { type Entrant, entrantDetailsSchema } from "./entrant.ts";
import type { RosterChanges } from "./roster.ts";

export interface StoredTournament {
  readonly setup: Setup;
  readonly progress: Progress;
  readonly players: number;
}

export function tournamentOf(row: Selectable<Schema["tournaments"]>): StoredTournament {
  const { code, name, game, seconds, phase, players } = row;
  const [organiserId, startsAt] = [row.organiser_id ?? undefined, row.starts_at ?? undefined];
  return {
    setup: { code, name, game, seconds, options: JSON.parse(row.options), organiserId, startsAt },
    progress: { phase, elapsedMs: row.elapsed_ms, isLocked: row.locked === 1, dueAt: row.due_at ?? 0 },
    players,
  };
}

function entrantOf(row: Selectable<Schema["tournament_players"]>): Entrant {
  const { ordinal, name, points, matches, wins } = row;
  return {
    playerId: row.player_id,
    ordinal,
    name,
    face: faceNamed(row.face),
    points,
    matches,
    wins,
    ...entrantDetailsSchema.parse(JSON.parse(row.details)),
    isRemoved: row.removed === 1,
    table: row.table_code ?? undefined,
    reactionMs: row.reaction_ms ?? undefined,
    readySince: 0,
  };
}

/** False if the code is taken. Its row in `tables` is what keeps any table from having it, and holds its lease. */
export async function insertTournament(db: Db, game: Game, setup: Setup): Promise<boolean> {
  const { code, name, options, seconds, organiserId, startsAt } = setup;
  if (!(await insertTable(db, code, game, TOURNAMENT, options))) return false;
  await db.updateTable("tables").set({ status: "reserved" }).where("code", "=", code).execute();
  const isHidden = options.private || (await isHiddenByHost(db, organiserId ?? ""));
  await db
    .insertInto("tournaments")
    .values({
      code,
      name,
      game: game.id,
      options: JSON.stringify(options),
      seconds,
      is_private: isHidden ? 1 : 0,
      organiser_id: organiserId,
      starts_at: startsAt,
      phase: "waiting",
      elapsed_ms: 0,
      locked: 0,
      players: 0,
      due_at: startsAt ?? Date.now() + MAX_WAIT_DAYS * DAY_MS,
    })
    .execute();
  return true;
}

export async function findTournament(db: Db, code: string): Promise<(StoredTournament & LeaseHolder) | undefined> {
  const row = await db
    .selectFrom("tournaments")
    .innerJoin("tables", "tables.code", "tournaments.code")
    .selectAll("tournaments")
    .select(["node_id", "lease"])
    .where("tournaments.code", "=", code)
    .executeTakeFirst();
  return row && { ...tournamentOf(row), code, nodeId: row.node_id, leaseId: row.lease };
}

/** In the order of entering. */
export async function loadEntrants(db: Db, code: string): Promise<Entrant[]> {
  const rows = await db.selectFrom("tournament_players").selectAll().where("code", "=", code).execute();
  return rows.map(entrantOf).sort((a, b) => a.ordinal - b.ordinal);
}

export async function saveProgress(db: Db, code: string, progress: Progress, players: number): Promise<void> {
  const { phase, elapsedMs, isLocked, dueAt } = progress;
  const endedAt = sql<number>`coalesce(ended_at, ${Date.now()})`;
  const times = phase === "over" ? { due_at: null, ended_at: endedAt } : { due_at: dueAt };
  await db
    .updateTable("tournaments")
    .set({ phase, elapsed_ms: Math.round(elapsedMs), locked: isLocked ? 1 : 0, players, ...times })
    .where("code", "=", code)
    .execute();
  if (phase === "over")
    await db.updateTable("tournament_players").set({ ended_at: endedAt }).where("code", "=", code).execute();
}

const CHANGING = [
  "name",
  "face",
  "removed",
  "table_code",
  "points",
  "matches",
  "wins",
  "reaction_ms",
  "details",
] as const;

export async function saveEntrants(db: Db, code: string, { changed, gone }: RosterChanges): Promise<void> {
  for (const playerId of gone) await deleteEntrant(db, code, playerId);
  if (changed.length === 0) return;
  const rows = changed.map((entrant) => {
    const { ordinal, name, face, points, matches, wins, wish, restCause, rivals, last, bot } = entrant;
    return {
      code,
      player_id: entrant.playerId,
      ordinal,
      name,
      face,
      points,
      matches,
      wins,
      removed: entrant.isRemoved ? (1 as const) : (0 as const),
      table_code: entrant.table ?? null,
      reaction_ms: entrant.reactionMs ?? null,
      details: JSON.stringify({ wish, restCause, rivals, last, bot }),
    };
  });
  await db
    .insertInto("tournament_players")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["code", "player_id"])
        .doUpdateSet(({ ref }) => Object.fromEntries(CHANGING.map((column) => [column, ref(`excluded.${column}`)]))),
    )
    .execute();
}

export async function deleteEntrant(db: Db, code: string, playerId: string): Promise<void> {
  for (const table of ["tournament_seats", "tournament_players"] as const) {
    await db.deleteFrom(table).where("player_id", "=", playerId).where("code", "=", code).execute();
  }
}

/** Those that need a node now, with who holds each. */
export function dueTournaments(db: Db): Promise<Pick<LeaseHolder, "code" | "nodeId">[]> {
  return db
    .selectFrom("tournaments")
    .select(({ selectFrom }) => [
      "code",
      selectFrom("tables").select("node_id").whereRef("tables.code", "=", "tournaments.code").as("nodeId"),
    ])
    .where("is_private", "in", [0, 1])
    .where("due_at", "<=", Date.now())
    .execute();
}
