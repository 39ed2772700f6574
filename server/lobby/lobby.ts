import { generateId, type IRoomCache, matchMaker } from "@colyseus/core";
import { isCode, readCode } from "../../shared/codes.ts";
import type { Game } from "../../shared/game.ts";
import { findGame, GAMES } from "../../shared/games/index.ts";
import { defaultOptions, describeProblem, joinSchema, readNewTableOptions } from "../../shared/protocol.ts";
import type { Guest, TableKind, TableOptions } from "../../shared/table.ts";
import { findListings } from "../hosting/table-index.ts";
import type { Tables } from "../hosting/table-registry.ts";
import type { TableRoom } from "../hosting/table-room.ts";
import type { Cluster } from "../platform/cluster/cluster.ts";
import { answerOf } from "../platform/cluster/reach.ts";
import { joinError, RequestError } from "../platform/errors.ts";
import type { Limits } from "../platform/limits.ts";
import { Mutex } from "../platform/mutex.ts";
import type { Services } from "../platform/services.ts";
import { acceptName, anyFace, madeUpName } from "../players/names.ts";
import type { Queue } from "../ranked/queue.ts";
import { type Denial, finishedAt } from "../table/door.ts";
import { seatsHeldBy, tableStatus } from "../table/queries.ts";
import type { Visitor } from "../table/seats.ts";

export interface JoinRequest {
  /** A game's id or a table's code. */
  readonly target: string;
  readonly options: unknown;
  readonly guest: Guest | undefined;
  readonly address: string;
}

type Reservation = matchMaker.ISeatReservation;

/** The one gate to every table. It checks what a client asks for, and answers with a seat or a reason. */
export class Lobby {
  /** Players who arrive together are placed in turn, so that they fill one table. */
  private readonly mutex = new Mutex();

  constructor(
    private readonly services: Services,
    private readonly cluster: Cluster,
    private readonly tables: Tables,
    private readonly rankedQueue: Queue,
    private readonly limits: Limits,
  ) {}

  async quickMatch(request: JoinRequest, mayCreate: boolean): Promise<Reservation> {
    const game = gameNamed(request.target);
    const visitor = onlyVisitor(request);
    if (visitor.watch) throw joinError("bad-options", "watch: choose a table to watch, and join it by its code");
    const place = (): Promise<Admission | undefined> => this.placeAtOpenTable(game, visitor);
    const openTable = async (): Promise<Admission> => {
      if (!mayCreate) throw joinError("unknown-table", "No table is waiting for players. Use joinOrCreate.");
      return admit(await this.newTable(request, game, "quick", defaultOptions(game)), visitor);
    };
    // Another node may have opened a table while this one waited for its turn.
    const placeOrOpen = async (): Promise<Admission> => (await place()) ?? openTable();
    const turn = this.mutex.run(async () => (await place()) ?? this.cluster.withLock(`quick:${game.id}`, placeOrOpen));
    return ticketFor(await turn);
  }

  async queue(request: JoinRequest): Promise<Reservation> {
    const { playerId: id, name, face, watch } = onlyVisitor(request);
    if (!id) throw joinError("bad-token", "Ranked play needs a guest's token. Get one from POST /api/guests.");
    if (watch) throw joinError("bad-options", "watch: the queue cannot be watched");
    return this.rankedQueue.reserve({ id, name, face });
  }

  async create(request: JoinRequest): Promise<Reservation> {
    const game = gameNamed(request.target);
    const { visitor, rest } = readVisitor(request);
    const options = visitor.watch ? "watch: the host of a new table takes a seat" : readNewTableOptions(game, rest);
    if (typeof options === "string") throw joinError("bad-options", options);
    return ticketFor(await admit(await this.newTable(request, game, "created", options), visitor));
  }

  async joinByCode(request: JoinRequest): Promise<Reservation> {
    const visitor = onlyVisitor(request);
    return ticketFor(await admit(await this.findTable(request), visitor));
  }

  async reconnect(request: JoinRequest): Promise<Reservation> {
    const room = await this.findTable(request);
    const { reconnectionToken } = Object(request.options);
    const sessionId =
      typeof reconnectionToken === "string" &&
      (await answerOf(
        matchMaker.remoteRoomCall<TableRoom>(room.roomId, "checkReconnectionToken", [reconnectionToken]),
      ));
    if (!sessionId) throw joinError("bad-token", "That reconnection token has expired. Join with a guest's token.");
    return matchMaker.buildSeatReservation(room, sessionId);
  }

  /** Takes a deleted guest out of the queue and every table. */
  async forget(playerId: string): Promise<void> {
    await this.rankedQueue.forget(playerId);
    for (const { code } of await seatsHeldBy(this.services.store.db, playerId)) {
      if (await this.tables.open(code))
        await answerOf(matchMaker.remoteRoomCall<TableRoom>(code, "forget", [playerId]));
    }
  }

  private async newTable(
    { address }: JoinRequest,
    game: Game,
    kind: TableKind,
    options: TableOptions,
  ): Promise<IRoomCache> {
    // First, so that trying again at a full server does not use up the address's limit.
    this.tables.requireSpace();
    await this.limits.spend("tables", address);
    return this.tables.create(game, kind, options);
  }

  private async placeAtOpenTable(game: Game, visitor: Visitor): Promise<Admission | undefined> {
    for (const { code } of await findListings(this.cluster, { game: game.id, isOpen: true })) {
      try {
        const room = await this.tables.open(code);
        if (room && !(await reserve(room, visitor))) return { room, visitor };
      } catch (error) {
        // A table whose node has just died is as good as full.
        if (!(error instanceof RequestError)) throw error;
      }
    }
    return undefined;
  }

  private async findTable({ target, address, guest }: JoinRequest): Promise<IRoomCache> {
    const { db } = this.services.store;
    const code = readCode(target);
    // Someone else's guessing at the same address must not keep a player from their own seat.
    const isOwn = guest && (await seatsHeldBy(db, guest.id)).some((seat) => seat.code === code);
    if (!isOwn) await this.limits.check("wrongCodes", address);
    const room = isCode(code) ? await this.tables.open(code) : undefined;
    if (room) return room;
    if (isCode(code) && (await tableStatus(db, code))) throw joinError("finished", finishedAt(code).message);
    await this.limits.spend("wrongCodes", address);
    const shown = /^[\p{L}\p{N}]{1,12}$/u.test(code) ? `the code ${code}` : "that code";
    throw joinError("unknown-table", `No table has ${shown}. Check it, or start a new table.`);
  }
}

interface Admission {
  readonly room: IRoomCache;
  readonly visitor: Visitor;
}

function gameNamed(id: string): Game {
  const game = findGame(id);
  if (game) return game;
  throw joinError("unknown-table", `There is no such game. Choose from: ${GAMES.map(({ id }) => id).join(", ")}.`);
}

function readVisitor({ options, guest }: JoinRequest): { visitor: Visitor; rest: object } {
  const parsed = joinSchema.safeParse(options ?? {});
  if (!parsed.success) throw joinError("bad-options", describeProblem(parsed.error));
  const { name, watch, page = "", rejoining, ...rest } = parsed.data;
  const visitor = {
    sessionId: generateId(),
    playerId: guest?.id ?? "",
    name: name === undefined ? (guest?.name ?? madeUpName()) : acceptName(name),
    face: guest?.face ?? anyFace(),
    watch,
    page,
    rejoining,
  };
  return { visitor, rest };
}

function onlyVisitor(request: JoinRequest): Visitor {
  const { visitor, rest } = readVisitor(request);
  const [option] = Object.keys(rest);
  if (option === undefined) return visitor;
  throw joinError("bad-options", `${option.slice(0, 40)}: table options can be given only to create`);
}

function reserve(room: IRoomCache, visitor: Visitor): Promise<Denial | undefined> {
  return answerOf(matchMaker.remoteRoomCall<TableRoom>(room.roomId, "reserve", [visitor]));
}

async function admit(room: IRoomCache, visitor: Visitor): Promise<Admission> {
  const denial = await reserve(room, visitor);
  if (denial)
    throw joinError(denial.failure, denial.message, { reason: denial.reason, watchable: denial.watchable ?? false });
  return { room, visitor };
}

function ticketFor({ room, visitor }: Admission): Promise<Reservation> {
  return answerOf(matchMaker.reserveSeatFor(room, {}, visitor));
}
