// The host's changes to a table's options, and to its game.
import type { Game } from "../../shared/game.ts";
import type { GameCatalog } from "../../shared/game-catalog.ts";
import { changeTableOptions, defaultOptions } from "../../shared/protocol.ts";
import { illegal, malformed, type Refusal } from "../../shared/refusal.ts";
import { NOBODY } from "../../shared/seats.ts";
import type { Phase, TableOptions } from "../../shared/table.ts";
import type { Door } from "./door.ts";
import { NOT_NOW } from "./not-now.ts";
import type { People } from "./people.ts";
import type { SetAt } from "./queries.ts";
import type { Seats } from "./seats.ts";

export interface Configurable {
  readonly game: Game;
  readonly games: GameCatalog;
  readonly phase: Phase;
  readonly version: number;
  readonly people: Pick<People, "all">;
  readonly seats: Seats;
  readonly door: Pick<Door, "promised" | "removeWatchers">;
  options: TableOptions;
  setAt: SetAt;
  /** Goes back to the waiting room of that game. */
  gather(game: Game): void;
}

/** Each game has a turn clock of its own, unless the host has chosen one. */
function hasOwnClock({ game, options, setAt }: Configurable): boolean {
  return setAt.turnSeconds !== undefined || options.turnSeconds !== game.defaultTurnSeconds;
}

/** The general options, cut down to what the game holds. Bots make way for people. */
function carriedOver(table: Configurable, game: Game, changes: Record<string, unknown>): TableOptions {
  const { options, seats: seated, door } = table;
  const defaults = defaultOptions(game);
  const general = Object.entries(options).filter(([name]) => name in defaults || name === "first");
  const seats = typeof changes.seats === "number" ? changes.seats : Math.min(options.seats, game.maxSeats);
  const bots = Math.max(0, Math.min(options.bots, seats - seated.staying.length - door.promised));
  const { turnSeconds } = hasOwnClock(table) ? options : defaults;
  return { ...defaults, ...Object.fromEntries(general), seats, bots, turnSeconds };
}

function noteChanges(table: Configurable, changes: Record<string, unknown>): SetAt {
  const { setAt, version } = table;
  const timeOf = (name: keyof SetAt): number | undefined => (name in changes ? version : setAt[name]);
  const isClockChosen = "turnSeconds" in changes ? changes.turnSeconds !== null : hasOwnClock(table);
  return { bots: timeOf("bots"), first: timeOf("first"), turnSeconds: isClockChosen ? version : undefined };
}

function refusalOfGame({ people, seats }: Configurable, game: Game): Refusal | undefined {
  if (seats.staying.length > game.maxSeats) return illegal("too-many-for-game");
  // Everyone has to join again, and only a token brings them back as who they were.
  return people.all.some(({ playerId, hasLeft }) => !playerId && !hasLeft) ? illegal("needs-tokens") : undefined;
}

export function configure(table: Configurable, message: Record<string, unknown>): Refusal | undefined {
  const { phase, games, seats, door } = table;
  const { game: id = table.game.id, clearDelays = false, ...changes } = message;
  const isOnlyWatchers = Object.keys(message).every((name) => name === "watchers");
  if (phase !== "waiting" && phase !== "over" && !isOnlyWatchers) return illegal(NOT_NOW[phase]);
  if (typeof clearDelays !== "boolean") return malformed("clearDelays: must be true or false");
  const isNewGame = id !== table.game.id;
  const game = isNewGame ? typeof id === "string" && games.find(id) : table.game;
  if (!game) return malformed(`game: choose from ${games.newest.map((known) => known.id).join(", ")}`);
  const refusal = isNewGame ? refusalOfGame(table, game) : undefined;
  if (refusal) return refusal;

  const options = changeTableOptions(game, isNewGame ? carriedOver(table, game, changes) : table.options, changes);
  if (typeof options === "string") return malformed(options);
  if (!options.private) return illegal("stays-private");
  const isResized = "seats" in changes || "bots" in changes;
  if (isResized && seats.staying.length + door.promised + options.bots > options.seats) return illegal("too-few-seats");

  table.setAt = noteChanges(table, changes);
  table.options = options;
  if ("first" in changes || options.first === undefined) seats.first = seats.all[options.first ?? NOBODY]?.occupant;
  if (clearDelays) seats.clearDelays();
  if (!options.watchers) door.removeWatchers();
  if (isNewGame) table.gather(game);
  return undefined;
}
