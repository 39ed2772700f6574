import { type ClientMessages, describeProblem, type MessageType, messageSchemas } from "../../shared/protocol.ts";
import { illegal, malformed, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Seat } from "../../shared/seats.ts";
import { NOBODY } from "../../shared/seats.ts";
import { areOnlyBotsLeft } from "../../shared/skipping.ts";
import type { Phase } from "../../shared/table.ts";
import { NO_DELAY } from "../match/claims/link.ts";
import type { Play } from "../match/play.ts";
import { now } from "../platform/clock.ts";
import { readName } from "../players/names.ts";
import type { Messenger } from "./audience.ts";
import { type Configurable, configure } from "./configure.ts";
import type { Dealer } from "./dealer.ts";
import type { TableMode } from "./mode.ts";
import { NOT_NOW } from "./not-now.ts";
import type { People, Person } from "./people.ts";
import type { Removals } from "./removals.ts";

const EMOTE_EVERY_MS = 1500;
/** The rest may also come from the bench. */
const NEED_A_SEAT: readonly MessageType[] = ["move", "claim", "back", "resign", "emote"];

/** What players' messages act on. */
export interface CommandTarget extends Configurable {
  readonly hasDealt: boolean;
  readonly people: Pick<People, "all" | "host" | "ofSession">;
  readonly removals: Pick<Removals, "remove" | "letBack">;
  readonly mode: Pick<
    TableMode,
    "requestStart" | "hold" | "refusalOfRematch" | "refusalOfHost" | "allowsStandIns" | "admitsNewcomers"
  >;
  readonly dealer: Pick<Dealer, "acceptsSalts">;
  readonly play: Play | undefined;
  readonly audience: Messenger;
  isPausedByHost: boolean;
  mayStandIn(seat: Seat): boolean;
  change<Result>(run: () => Result): Result;
}

interface Sender {
  readonly person: Person;
  /** NOBODY on the bench. */
  readonly seat: Seat;
}

type Command<Type extends MessageType> = (
  table: CommandTarget,
  sender: Sender,
  message: ClientMessages[Type],
) => Refusal | undefined;

function notNow({ phase }: CommandTarget): Refusal {
  return illegal(NOT_NOW[phase]);
}

function unlessPrivateHost({ options, people, mode }: CommandTarget, person: Person): Refusal | undefined {
  if (mode.refusalOfHost) return mode.refusalOfHost;
  if (!options.private) return illegal("private-only");
  return person === people.host ? undefined : illegal("host-only");
}

/** A move or claim meant for a match that has since been paused, ended or replaced is stale rather than wrong. */
function unlessPlayable(
  table: CommandTarget,
  seat: Seat,
  version: number,
  phases: readonly Phase[],
): Refusal | undefined {
  if (table.seats.at(seat).status !== "player") return refuse("not-seated", "resigned");
  if (table.seats.at(seat).isNewcomer) return notNow(table);
  if (version > table.version) return malformed(`version: the table is only at ${table.version}`);
  if (phases.includes(table.phase)) return undefined;
  return version < table.version ? refuse("stale", NOT_NOW[table.phase]) : notNow(table);
}

/** Whatever a player does on purpose ends their stand-in. */
function wake(table: CommandTarget, seat: Seat): void {
  table.seats.at(seat).missedTurns = 0;
}

function removePerson(
  { people, removals }: CommandTarget,
  host: Person,
  unwanted: Person | undefined,
  isStillIn: boolean,
): Refusal | undefined {
  if (!unwanted || unwanted === host || !people.all.includes(unwanted)) return illegal("not-another-person");
  // Whoever came first is only away, and has the role again when they are back.
  if (isStillIn && people.all.indexOf(unwanted) < people.all.indexOf(host)) return illegal("real-host");
  removals.remove(unwanted);
  return undefined;
}

const COMMANDS: { readonly [Type in MessageType]: Command<Type> } = {
  move(table, { seat }, { version, ...fields }) {
    const move = table.game.moveSchema.safeParse(fields);
    if (!move.success) return malformed(`move: ${describeProblem(move.error)}`);
    wake(table, seat);
    return unlessPlayable(table, seat, version, ["playing"]) ?? table.play?.move(seat, version, move.data);
  },

  claim(table, { seat, person }, claim) {
    const phases: Phase[] = table.play?.isInGraceFor(seat) ? ["paused", "starting", "over"] : ["playing", "over"];
    const link = table.audience.linkOf(person.sessionId) ?? NO_DELAY;
    wake(table, seat);
    return unlessPlayable(table, seat, claim.version, phases) ?? table.play?.claim({ ...claim, seat }, link, now());
  },

  painted(table, { seat, person }, { version }) {
    if (version > table.version) return malformed(`version: the table is only at ${table.version}`);
    const sentAt = table.play?.sentAt(seat, version);
    if (sentAt !== undefined) table.audience.painted(person.sessionId, sentAt);
    return undefined;
  },

  back(table, { seat }) {
    wake(table, seat);
    return undefined;
  },

  salt(table, { person }, { value }) {
    if (!table.dealer.acceptsSalts)
      return refuse("stale", "already-dealt", "The cards have been dealt. Send a salt when seedHash changes.");
    person.salt = value;
    return undefined;
  },

  rename(table, { person }, { name: typed, face = person.face }) {
    // A match's record has the names as they were at its deal.
    if (!table.dealer.acceptsSalts) return refuse("stale", "already-dealt");
    const name = readName(typed, person.name, person.isNameForced);
    if (typeof name !== "string") return { code: "bad-message", ...name };
    Object.assign(person, { name, face });
    return undefined;
  },

  start(table, { person }) {
    return table.mode.requestStart(person);
  },

  hold({ mode }) {
    return mode.hold ? mode.hold() : illegal("quick-only");
  },

  pause(table, { person }) {
    const refusal = unlessPrivateHost(table, person);
    if (refusal || table.phase === "waiting" || table.phase === "over") return refusal ?? notNow(table);
    table.isPausedByHost = true;
    return undefined;
  },

  resume(table, { person }) {
    const refusal = unlessPrivateHost(table, person);
    if (refusal || !table.isPausedByHost) return refusal ?? illegal("not-paused");
    table.isPausedByHost = false;
    return undefined;
  },

  rematch(table, { seat, person }) {
    if (table.phase !== "over") return notNow(table);
    if (table.mode.refusalOfRematch) return table.mode.refusalOfRematch;
    if (seat !== NOBODY) wake(table, seat);
    Object.assign(person, { wantsRematch: true, sitsOut: false });
    return undefined;
  },

  sitOut(table, { person }, { out }) {
    const { mode, options, hasDealt, people } = table;
    if (!mode.admitsNewcomers || !(options.private || hasDealt)) return illegal("private-only");
    if (out && people.all.every((other) => other === person || other.sitsOut || other.hasLeft))
      return illegal("last-player");
    Object.assign(person, { sitsOut: out, wantsRematch: person.wantsRematch && !out });
    return undefined;
  },

  gather(table, { person }) {
    const refusal = unlessPrivateHost(table, person);
    if (refusal || table.phase === "waiting") return refusal;
    if (table.phase !== "over") return notNow(table);
    table.gather(table.game);
    return undefined;
  },

  resign(table, { seat }) {
    if (!table.play || table.phase === "over") return notNow(table);
    if (table.seats.at(seat).status !== "player") return refuse("not-seated", "resigned", "You have already resigned.");
    if (table.seats.all.length === 2) {
      table.play.resign(seat, "resignation");
      return undefined;
    }
    table.seats.at(seat).hasResigned = true;
    table.audience.tellAll("resigned", { seat, reason: "resignation" });
    return undefined;
  },

  emote(table, { seat, person }, { id }) {
    if (now() < person.emotedAt + EMOTE_EVERY_MS) return refuse("too-fast", "just-emoted");
    person.emotedAt = now();
    table.audience.tellAll("emote", { seat, id });
    return undefined;
  },

  configure(table, { person }, message) {
    return unlessPrivateHost(table, person) ?? configure(table, message);
  },

  remove(table, { person }, { seat }) {
    const refusal = unlessPrivateHost(table, person);
    const target = table.seats.all[seat];
    if (refusal) return refusal;
    if (target?.status !== "bot" || table.phase !== "waiting")
      return removePerson(table, person, target?.person, target?.status === "player");
    table.seats.removeBot(seat);
    table.options = { ...table.options, bots: table.options.bots - 1 };
    return undefined;
  },

  removeFromBench(table, { person }, { index }) {
    return unlessPrivateHost(table, person) ?? removePerson(table, person, table.seats.bench[index], true);
  },

  letBack(table, { person }, { playerId }) {
    return unlessPrivateHost(table, person) ?? table.removals.letBack(playerId);
  },

  standIn(table, _sender, { seat }) {
    if (!table.mode.allowsStandIns) return illegal("no-stand-ins");
    if (!table.play || table.phase === "over") return notNow(table);
    const absent = table.seats.all[seat];
    // Two players may well call the same stand-in together.
    if (absent?.driver === "stand-in") return undefined;
    if (!absent || !table.mayStandIn(seat)) return illegal("not-away");
    absent.callStandIn();
    return undefined;
  },

  handicap(table, { person }, { seat, delayMs }) {
    const refusal = unlessPrivateHost(table, person);
    if (refusal || !table.game.hasHandicaps) return refusal ?? illegal("no-handicaps");
    const target = table.seats.all[seat];
    if (!target) return illegal("empty-seat");
    // They differ while a bot plays on for a person.
    for (const { handicap } of [target, target.occupant]) handicap.delayMs = delayMs;
    return undefined;
  },

  skip(table) {
    const { game, play, phase, seats } = table;
    if (!play || phase !== "playing") return notNow(table);
    if (!areOnlyBotsLeft(game, game.board(play.match.state, "watcher"), seats.all)) return illegal("people-playing");
    play.skip();
    return undefined;
  },
};

/** For a message of the type "*", Colyseus hands over the payload in the type's place. */
function isMessageType(type: unknown): type is MessageType {
  return typeof type === "string" && Object.hasOwn(messageSchemas, type);
}

function run<Type extends MessageType>(
  table: CommandTarget,
  sessionId: string,
  type: Type,
  payload: unknown,
): Refusal | undefined {
  const message = messageSchemas[type].safeParse(payload);
  if (!message.success) return malformed(`${type}: ${describeProblem(message.error)}`);
  const person = table.people.ofSession(sessionId);
  const seat = table.seats.of(person);
  if (!person || (seat === NOBODY && NEED_A_SEAT.includes(type))) return refuse("not-seated", "watching");
  // TypeScript cannot see that the schema and the command were looked up under the same key.
  const fields = message.data as ClientMessages[Type];
  const command = (): Refusal | undefined => COMMANDS[type](table, { person, seat }, fields);
  // A move or a claim changes the match alone, unless it sends a stand-in away.
  const isOnlyPlay = (type === "move" || type === "claim") && table.seats.at(seat).driver !== "stand-in";
  return isOnlyPlay || type === "painted" ? command() : table.change(command);
}

/** Checks a client's message and carries it out. */
export function handleMessage(
  table: CommandTarget,
  sessionId: string,
  type: string | number,
  payload: unknown,
): Refusal | undefined {
  if (isMessageType(type)) return run(table, sessionId, type, payload);
  return malformed(`Unknown message. Send one of: ${Object.keys(messageSchemas).join(", ")}.`);
}
