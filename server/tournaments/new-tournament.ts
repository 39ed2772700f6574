// From the body of POST /api/tournaments to a stored tournament.

import * as z from "zod";
import type { Game } from "../../shared/game.ts";
import type { GameCatalog } from "../../shared/game-catalog.ts";
import { readTableOptions } from "../../shared/protocol.ts";
import { MIN_SEATS } from "../../shared/seats.ts";
import type { TableOptions } from "../../shared/table.ts";
import { MAX_SECONDS, MAX_TITLE_LENGTH, MAX_WAIT_DAYS, MIN_SECONDS } from "../../shared/tournament.ts";
import { DAY_MS } from "../platform/clock.ts";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { newCode } from "../platform/ids.ts";
import { acceptTitle } from "../players/names.ts";
import type { Setup } from "./arena.ts";
import { insertTournament } from "./queries.ts";

/** A start that is only just past was meant as "now", by a clock that differs from ours. */
const CLOCK_SKEW_MS = 5 * 60_000;

export const newTournamentSchema = z.strictObject({
  name: z.string(),
  game: z.string(),
  seconds: z.int(`must be a whole number from ${MIN_SECONDS} to ${MAX_SECONDS}`).min(MIN_SECONDS).max(MAX_SECONDS),
  seats: z.int().optional(),
  options: z.record(z.string(), z.unknown()).default({}),
  private: z.boolean().default(true),
  startsAt: z
    .union(
      [z.int(), z.iso.datetime({ offset: true }).transform(Date.parse)],
      "must be milliseconds since 1970, or a time such as 2030-05-17T14:30:00Z",
    )
    .optional(),
});
type Asked = z.infer<typeof newTournamentSchema>;

export interface Plan {
  readonly game: Game;
  readonly setup: Omit<Setup, "code">;
}

function badRequest(message: string): RequestError {
  return new RequestError(400, "bad-request", message);
}

function tableOptionsOf(game: Game, { options, seats, private: isPrivate }: Asked): TableOptions {
  // The organiser can watch any table.
  const fixed = { private: isPrivate, watchers: true };
  const read = readTableOptions(game, {
    seats: MIN_SEATS,
    ...options,
    ...(seats !== undefined && { seats }),
    ...fixed,
  });
  if (typeof read === "string") throw badRequest(read);
  if (read.bots > 0) throw badRequest("bots: a tournament has none");
  return read;
}

/** Throws a RequestError that names what is wrong. */
export function planTournament(games: GameCatalog, asked: Asked, organiserId: string): Plan {
  const { seconds, startsAt } = asked;
  const game = games.find(asked.game);
  if (!game) throw badRequest(`game: choose from ${games.newest.map(({ id }) => id).join(", ")}`);
  const waitMs = (startsAt ?? Date.now()) - Date.now();
  if (waitMs < -CLOCK_SKEW_MS || waitMs > MAX_WAIT_DAYS * DAY_MS)
    throw badRequest(`startsAt: must be within the next ${MAX_WAIT_DAYS} days`);
  const name = acceptTitle(asked.name, MAX_TITLE_LENGTH, !asked.private);
  return { game, setup: { name, game: game.id, options: tableOptionsOf(game, asked), seconds, organiserId, startsAt } };
}

/** Resolves with its code. */
export async function createTournament(store: Store, { game, setup }: Plan): Promise<string> {
  let code = newCode();
  await store.commit(async (db) => {
    while (!(await insertTournament(db, game, { ...setup, code }))) code = newCode();
  });
  return code;
}
