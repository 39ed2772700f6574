import * as z from "zod";
import { BOT_LEVELS } from "./bots.ts";
import { FACES } from "./faces.ts";
import type { Game } from "./game.ts";
import { MIN_SEATS } from "./seats.ts";
import { EMOTES, MAX_DELAY_MS, PACES, type TableOptions } from "./table.ts";

const DEFAULT_SEATS = 4;

/** Names the first field that is wrong, as in "seats: must be a whole number from 2 to 5". */
export function describeProblem(error: z.ZodError): string {
  const [issue] = error.issues;
  const field = issue?.path.join(".");
  return `${field ? `${field}: ` : ""}${issue?.message.slice(0, 200)}`;
}

function wholeNumber(lowest: number, highest: number): z.ZodInt {
  return z.int(`must be a whole number from ${lowest} to ${highest}`).min(lowest).max(highest);
}

export function defaultOptions(game: Game): TableOptions {
  return {
    private: false,
    seats: DEFAULT_SEATS,
    bots: 0,
    botLevel: "normal",
    watchers: true,
    pace: "normal",
    turnSeconds: game.defaultTurnSeconds,
  };
}

/** What the other options may be depends on the number of seats. */
export function tableOptionsSchema(game: Game, seats: number): z.ZodType<TableOptions> {
  return z.strictObject({
    ...game.optionSchemas(seats),
    private: z.boolean(),
    seats: z.literal(seats),
    bots: wholeNumber(0, seats - 1),
    botLevel: z.enum(BOT_LEVELS),
    watchers: z.boolean(),
    pace: z.enum(PACES),
    turnSeconds: z
      .int("must be 0, or a whole number from 3 to 300")
      .refine((seconds) => seconds === 0 || (seconds >= 3 && seconds <= 300), "must be 0, or from 3 to 300"),
    first: wholeNumber(0, seats - 1).optional(),
  });
}

interface OptionSchemas {
  readonly size: z.ZodType<{ seats: number }>;
  readonly bySeats: z.ZodType<TableOptions>[];
}

/** Building a schema costs far more than using it. */
const OPTION_SCHEMAS = new WeakMap<Game, OptionSchemas>();

/** Returns whole options, or says what is wrong. */
export function readTableOptions(game: Game, input: object): TableOptions | string {
  const schemas = OPTION_SCHEMAS.get(game) ?? {
    size: z.object({ seats: wholeNumber(MIN_SEATS, game.maxSeats) }),
    bySeats: [],
  };
  OPTION_SCHEMAS.set(game, schemas);
  const wanted = { ...defaultOptions(game), ...input };
  const size = schemas.size.safeParse(wanted);
  if (!size.success) return describeProblem(size.error);
  const { seats } = size.data;
  schemas.bySeats[seats] ??= tableOptionsSchema(game, seats);
  const parsed = schemas.bySeats[seats].safeParse(wanted);
  return parsed.success ? (game.conflictIn?.(parsed.data) ?? parsed.data) : describeProblem(parsed.error);
}

/**
 * Applies a host's changes, where null restores a default. An option that was not named, and no longer fits, gives way:
 * 20 cards each become the default again at a table of four.
 */
export function changeTableOptions(game: Game, options: TableOptions, changes: object): TableOptions | string {
  const read = (wanted: object): TableOptions | string =>
    readTableOptions(game, Object.fromEntries(Object.entries(wanted).filter(([, value]) => value !== null)));
  const dependent = ["first", ...Object.keys(game.optionSchemas(options.seats))];
  const cleared = { ...options, ...Object.fromEntries(dependent.map((name) => [name, null])), ...changes };
  const misfits = dependent.filter((name) => typeof read({ ...cleared, [name]: options[name] }) === "string");
  return read({ ...options, ...Object.fromEntries(misfits.map((name) => [name, null])), ...changes });
}

/** As a client may ask for them: strangers at a public table get the game as they know it. */
export function readNewTableOptions(game: Game, input: object): TableOptions | string {
  const defaults = defaultOptions(game);
  const options = readTableOptions(game, input);
  if (typeof options === "string") return options;
  const custom = Object.keys(options).find((name) => name !== "seats" && options[name] !== defaults[name]);
  return options.private || custom === undefined ? options : `${custom}: only a private table may set this`;
}

/** Who is joining. The rest of a `create` call's options are the table's. */
export const joinSchema = z.looseObject({
  name: z.string().optional(),
  watch: z.boolean().default(false),
  /** A random mark of one open page. */
  page: z.string().max(40).optional(),
  /** Set by a page that is coming back by itself, so that it does not take the seat from a newer page. */
  rejoining: z.boolean().default(false),
  /** A latecomer who would play the next match. */
  next: z.boolean().default(false),
  /** A latecomer who would play on with a bot's cards. */
  takeBotSeat: z.boolean().default(false),
  /** Someone who has only a code, and would rather be told than enter whatever else it names. */
  tableOnly: z.boolean().default(false),
});

export const saltSchema = z.string().regex(/^[0-9a-f]{0,64}$/i, "must be up to 64 hex digits");

const version = z.int().min(0);
const noFields = z.strictObject({}).nullish();

export const messageSchemas = {
  start: noFields,
  pause: noFields,
  resume: noFields,
  rematch: noFields,
  resign: noFields,
  back: noFields,
  skip: noFields,
  emote: z.strictObject({ id: z.enum(EMOTES) }),
  /** A move's own fields are the game's to check. */
  move: z.looseObject({ version, type: z.string() }),
  claim: z.strictObject({ version, reactionMs: z.number().min(0).optional() }),
  painted: z.strictObject({ version }),
  salt: z.strictObject({ value: saltSchema }),
  /** The `game`, and table options to change; null returns one to its default. */
  configure: z.record(z.string(), z.unknown()),
  hold: noFields,
  gather: noFields,
  sitOut: z.strictObject({ out: z.boolean().default(true) }).prefault({}),
  remove: z.strictObject({ seat: z.int().min(0) }),
  removeFromBench: z.strictObject({ index: z.int().min(0) }),
  rename: z.strictObject({ name: z.string(), face: z.enum(FACES).optional() }),
  letBack: z.strictObject({ playerId: z.string() }),
  standIn: z.strictObject({ seat: z.int().min(0) }),
  handicap: z.strictObject({ seat: z.int().min(0), delayMs: wholeNumber(0, MAX_DELAY_MS) }),
};

export type MessageType = keyof typeof messageSchemas;
export type ClientMessages = { readonly [Type in MessageType]: z.infer<(typeof messageSchemas)[Type]> };
