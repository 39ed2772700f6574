import {
  type ClientMessages,
  describeProblem,
  type MessageType,
  messageSchemas,
  readTableOptions,
} from "../../shared/protocol.ts";
import type { Reason } from "../../shared/reasons.ts";
import { illegal, malformed, type Refusal, refuse } from "../../shared/refusal.ts";
import { MIN_SEATS, NOBODY, type Seat } from "../../shared/seats.ts";
import type { Phase } from "../../shared/table.ts";
import { NO_DELAY } from "../match/claims/link.ts";
import { now } from "../platform/clock.ts";
import { driverOf } from "./seats.ts";
import type { Table } from "./table.ts";

const EMOTE_EVERY_MS = 1500;

type Command<Type extends MessageType> = (
  table: Table,
  seat: Seat,
  message: ClientMessages[Type],
) => Refusal | undefined;

const NOT_NOW: Record<Phase, Reason> = {
  waiting: "not-started",
  starting: "counting-down",
  playing: "under-way",
  paused: "paused",
  over: "over",
};

function notNow(table: Table): Refusal {
  return illegal(NOT_NOW[table.phase]);
}

function unlessHost(table: Table, seat: Seat): Refusal | undefined {
  return seat === table.seats.host ? undefined : illegal("host-only");
}

function unlessPrivateHost(table: Table, seat: Seat): Refusal | undefined {
  return table.options.private ? unlessHost(table, seat) : illegal("private-only");
}

/** A move or claim meant for a match that has since been paused, ended or replaced is stale rather than wrong. */
function unlessPlayable(table: Table, seat: Seat, version: number, phases: readonly Phase[]): Refusal | undefined {
  if (table.seats.at(seat).status !== "player") return refuse("not-seated", "resigned");
  if (version > table.version) return malformed(`version: the table is only at ${table.version}`);
  if (phases.includes(table.phase)) return undefined;
  return version < table.version ? refuse("stale", NOT_NOW[table.phase]) : notNow(table);
}

/** Whatever a player does on purpose ends their stand-in. */
function wake(table: Table, seat: Seat): void {
  table.seats.at(seat).missedTurns = 0;
}

const COMMANDS: { readonly [Type in MessageType]: Command<Type> } = {
  move(table, seat, { version, ...fields }) {
    const move = table.game.moveSchema.safeParse(fields);
    if (!move.success) return malformed(`move: ${describeProblem(move.error)}`);
    wake(table, seat);
    return unlessPlayable(table, seat, version, ["playing"]) ?? table.play?.move(seat, version, move.data);
  },

  claim(table, seat, claim) {
    const phases: Phase[] = table.play?.isInGraceFor(seat) ? ["paused", "starting", "over"] : ["playing", "over"];
    const link = table.audience.linkOf(table.seats.at(seat).sessionId) ?? NO_DELAY;
    wake(table, seat);
    return unlessPlayable(table, seat, claim.version, phases) ?? table.play?.claim({ ...claim, seat }, link, now());
  },

  back(table, seat) {
    wake(table, seat);
    return undefined;
  },

  salt(table, seat, { value }) {
    if (!table.acceptsSalts)
      return refuse("stale", "already-dealt", "The cards have been dealt. Send a salt when seedHash changes.");
    table.seats.at(seat).salt = value;
    return undefined;
  },

  start(table, seat) {
    const { seats, kind, options } = table;
    if (kind === "ranked") return illegal("duel-starts-itself");
    const refusal = kind === "quick" ? undefined : unlessHost(table, seat);
    if (refusal || table.phase !== "waiting") return refusal ?? notNow(table);
    if (kind === "quick") seats.setBotCount(options.seats - seats.people.length);
    if (seats.all.length < MIN_SEATS) return illegal("needs-two");
    table.start();
    return undefined;
  },

  pause(table, seat) {
    const refusal = unlessPrivateHost(table, seat);
    if (refusal || table.phase === "waiting" || table.phase === "over") return refusal ?? notNow(table);
    table.isPausedByHost = true;
    return undefined;
  },

  resume(table, seat) {
    const refusal = unlessPrivateHost(table, seat);
    if (refusal || !table.isPausedByHost) return refusal ?? illegal("not-paused");
    table.isPausedByHost = false;
    return undefined;
  },

  rematch(table, seat) {
    if (table.phase !== "over") return notNow(table);
    if (!table.conduct.allowsRematch) return illegal("rival-gone");
    wake(table, seat);
    table.seats.at(seat).wantsRematch = true;
    return undefined;
  },

  resign(table, seat) {
    const occupant = table.seats.at(seat);
    if (!table.play || table.phase === "over") return notNow(table);
    if (occupant.status !== "player") return refuse("not-seated", "resigned", "You have already resigned.");
    if (table.seats.all.length === 2) {
      table.play.resign(seat);
      return undefined;
    }
    occupant.status = "resigned";
    table.audience.tellAll("resigned", { seat });
    return undefined;
  },

  emote(table, seat, { id }) {
    const occupant = table.seats.at(seat);
    if (now() < occupant.emotedAt + EMOTE_EVERY_MS) return refuse("too-fast", "just-emoted");
    occupant.emotedAt = now();
    table.audience.tellAll("emote", { seat, id });
    return undefined;
  },

  configure(table, seat, changes) {
    const refusal = unlessPrivateHost(table, seat);
    const isOnlyWatchers = Object.keys(changes).every((name) => name === "watchers");
    if (refusal || (table.phase !== "waiting" && !isOnlyWatchers)) return refusal ?? notNow(table);
    const wanted = Object.entries({ ...table.options, ...changes }).filter(([, value]) => value !== null);
    const options = readTableOptions(table.game, Object.fromEntries(wanted));
    if (typeof options === "string") return malformed(options);
    if (!options.private) return illegal("stays-private");
    if (table.phase === "waiting") {
      const added = options.bots - table.options.bots - (options.seats - table.options.seats);
      if (added > table.door.freeSeats) return illegal("too-few-seats");
      table.seats.setBotCount(options.bots);
    }
    table.options = options;
    if (!options.watchers) table.door.removeWatchers();
    return undefined;
  },

  remove(table, seat, { seat: unwanted }) {
    const refusal = unlessPrivateHost(table, seat);
    const occupant = table.seats.all[unwanted];
    if (refusal) return refusal;
    if (!occupant || occupant.status === "bot" || unwanted === seat) return illegal("not-another-person");
    // Whoever came first is only away, and has the role again when they are back.
    if (unwanted < seat && occupant.status === "player") return illegal("real-host");
    table.door.remove(occupant, "The host removed you from the table.");
    return undefined;
  },
};

/** For a message of the type "*", Colyseus hands over the payload in the type's place. */
function isMessageType(type: unknown): type is MessageType {
  return typeof type === "string" && Object.hasOwn(messageSchemas, type);
}

function run<Type extends MessageType>(
  table: Table,
  sessionId: string,
  type: Type,
  payload: unknown,
): Refusal | undefined {
  const message = messageSchemas[type].safeParse(payload);
  if (!message.success) return malformed(`${type}: ${describeProblem(message.error)}`);
  const seat = table.seats.ofSession(sessionId);
  if (seat === NOBODY) return refuse("not-seated", "watching");
  const driver = driverOf(table.seats.at(seat));
  // TypeScript cannot see that the schema and the command were looked up under the same key.
  const refusal = COMMANDS[type](table, seat, message.data as ClientMessages[Type]);
  // A move or a claim concerns the match alone, unless it has sent a stand-in away.
  if ((type === "move" || type === "claim") && driver === "player") table.play?.proceed();
  else table.update();
  return refusal;
}

/** Checks a client's message and carries it out. */
export function handleMessage(
  table: Table,
  sessionId: string,
  type: string | number,
  payload: unknown,
): Refusal | undefined {
  if (isMessageType(type)) return run(table, sessionId, type, payload);
  return malformed(`Unknown message. Send one of: ${Object.keys(messageSchemas).join(", ")}.`);
}
