import * as z from "zod";
import { type Action, actionSchema } from "./actions.ts";
import { FACES, type Face } from "./faces.ts";
import type { Game } from "./game.ts";
import type { GameCatalog } from "./game-catalog.ts";
import { CATALOG } from "./games/index.ts";
import { type Advance, type Deal, ReplayError, replaySteps } from "./match.ts";
import { describeProblem, readTableOptions, saltSchema } from "./protocol.ts";
import { MIN_SEATS, NOBODY, type Seat } from "./seats.ts";
import { deriveSeed } from "./seed.ts";
import type { TableOptions } from "./table.ts";

export interface RecordSeat {
  readonly playerId: string;
  readonly name: string;
  readonly face: Face;
  readonly bot: boolean;
}

/** All there is to know about a match. */
export interface MatchRecord {
  readonly id: string;
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: TableOptions;
  readonly secret: string;
  readonly salts: readonly string[];
  readonly seats: readonly RecordSeat[];
  readonly actions: readonly Action[];
  readonly winner: Seat;
}

export type RecordFault =
  | "unreadable"
  | "unknown-rules"
  | "wrong-secret"
  | "wrong-salts"
  | "illegal-action"
  | "wrong-winner"
  | "unfinished"
  | "wrong-digest";

/** Says what is wrong with a record. */
export class RecordError extends Error {
  constructor(
    message: string,
    readonly reason: RecordFault = "unreadable",
  ) {
    super(message);
  }
}

const recordSchema = z.object({
  id: z.string(),
  game: z.string(),
  rulesVersion: z.int(),
  options: z.record(z.string(), z.unknown()),
  secret: z.string().regex(/^[0-9a-f]{64}$/, "must be 64 hex digits"),
  salts: z.array(saltSchema),
  seats: z
    .array(z.object({ playerId: z.string(), name: z.string(), face: z.enum(FACES), bot: z.boolean() }))
    .min(MIN_SEATS),
  actions: z.array(actionSchema),
  winner: z.int().min(NOBODY),
});

/** Throws a RecordError if the catalogue lacks it. */
export function rulesOf(
  games: GameCatalog,
  { game: id, rulesVersion }: Pick<MatchRecord, "game" | "rulesVersion">,
): Game {
  const game = games.find(id, rulesVersion);
  if (game) return game;
  throw new RecordError(
    `This release has no rules version ${rulesVersion} of ${JSON.stringify(id.slice(0, 40))}.`,
    "unknown-rules",
  );
}

/** Checks the shape of whatever `decode` returns. Throws a RecordError, also if `decode` itself throws. */
function readAs<Shape>(schema: z.ZodType<Shape>, decode: () => unknown): Shape {
  let decoded: unknown;
  try {
    decoded = decode();
  } catch (error) {
    throw new RecordError(error instanceof Error ? error.message : String(error));
  }
  const parsed = schema.safeParse(decoded);
  if (parsed.success) return parsed.data;
  throw new RecordError(describeProblem(parsed.error));
}

/** Throws a RecordError unless the text is an action. */
export function readAction(json: string): Action {
  return readAs(actionSchema, () => JSON.parse(json));
}

/** Throws a RecordError unless `decode` returns a record, of rules in the catalogue. */
export function readRecord(games: GameCatalog, decode: () => unknown): MatchRecord {
  const record = readAs(recordSchema, decode);
  const { seats, salts } = record;
  const options = readTableOptions(rulesOf(games, record), record.options);
  if (typeof options === "string") throw new RecordError(`options.${options}`);
  if (seats.length > options.seats || (options.first ?? 0) >= seats.length || salts.length !== seats.length) {
    throw new RecordError("The seats, the salts and the options disagree about the number of players.");
  }
  return { ...record, options };
}

export function dealOf({ secret, salts, options }: Pick<MatchRecord, "secret" | "salts" | "options">): Deal {
  return { seed: deriveSeed(secret, salts), seats: salts.length, first: options.first, options };
}

/** The match as dealt, then after each action. Throws a RecordError unless that ends as the record says. */
export function replayRecord(record: MatchRecord): Advance[] {
  return [...replayUnder(rulesOf(CATALOG, record), record)];
}

/** The same, one at a time, under rules that the caller has looked up. */
export function* replayUnder(game: Game, record: MatchRecord): Generator<Advance> {
  try {
    let winner = NOBODY;
    for (const step of replaySteps(game, dealOf(record), record.actions)) {
      winner = step.match.state.winner;
      yield step;
    }
    if (winner === record.winner) return;
    const result = winner === NOBODY ? "do not finish the match" : `make seat ${winner} the winner`;
    throw new RecordError(
      `The record names seat ${record.winner} as the winner, but its actions ${result}.`,
      "wrong-winner",
    );
  } catch (error) {
    throw error instanceof ReplayError ? new RecordError(error.message, "illegal-action") : error;
  }
}
