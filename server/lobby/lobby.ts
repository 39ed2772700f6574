import { generateId, type IRoomCache } from "@colyseus/core";
import { isCode } from "../../shared/codes.ts";
import type { Game } from "../../shared/game.ts";
import { readCode } from "../../shared/links.ts";
import { defaultOptions, describeProblem, joinSchema, readNewTableOptions } from "../../shared/protocol.ts";
import type { OwnGuest, TableKind, TableOptions } from "../../shared/table.ts";
import type { Entrance, Planner, Venue } from "../hosting/feature.ts";
import type { Reservation } from "../hosting/room-calls.ts";
import { admit, bannedHolderOf, readmit, reservationFor, reservePlace } from "../hosting/room-calls.ts";
import type { TableRegistry } from "../hosting/table-registry.ts";
import type { Cluster } from "../platform/cluster/cluster.ts";
import { joinError, RequestError } from "../platform/errors.ts";
import type { Limits } from "../platform/limits.ts";
import { Mutex } from "../platform/mutex.ts";
import type { Services } from "../platform/services.ts";
import { playersToAvoid } from "../players/blocks.ts";
import { findGuest, refuseIfBanned } from "../players/guests.ts";
import { acceptName, anyFace, madeUpName } from "../players/names.ts";
import type { Strangers } from "../players/strangers.ts";
import { finishedAt } from "../table/door.ts";
import { seatsHeldBy } from "../table/guest-tables.ts";
import type { Seated } from "../table/new-table.ts";
import type { Visitor } from "../table/people.ts";
import { kindReserving, tableStatus } from "../table/queries.ts";

export interface JoinRequest {
  /** A game's id or a table's code. */
  readonly target: string;
  readonly options: unknown;
  readonly guest: OwnGuest | undefined;
  /** "" where addresses are not limited. */
  readonly address: string;
  readonly strangers: Strangers;
}

/** The one gate to every table. It checks what a client asks for, and answers with a seat or a reason. */
export class Lobby {
  /** Players who arrive together for one game are placed in turn, so that they fill one table. */
  private readonly mutexes = new Map<string, Mutex>();

  constructor(
    private readonly services: Services,
    private readonly cluster: Cluster,
    private readonly tables: TableRegistry,
    private readonly entrances: ReadonlyMap<string, Entrance>,
    private readonly planners: ReadonlyMap<string, Planner>,
    private readonly venues: ReadonlyMap<string, Venue>,
    private readonly limits: Limits,
  ) {}

  async joinOrCreate(request: JoinRequest): Promise<Reservation> {
    const entrance = this.entrances.get(request.target);
    return entrance ? entrance(onlyVisitor(request), request.strangers) : this.quickMatch(request, true);
  }

  async quickMatch(request: JoinRequest, mayCreate: boolean): Promise<Reservation> {
    const game = this.gameNamed(request.target);
    request.strangers.require();
    const asked = onlyVisitor(request);
    const visitor = { ...asked, avoids: await playersToAvoid(this.services.store.db, asked.playerId) };
    if (visitor.watch) throw joinError("bad-options", "watch: choose a table to watch, and join it by its code");
    const place = (): Promise<IRoomCache | undefined> => this.placeAtOpenTable(game, visitor);
    const openTable = async (): Promise<IRoomCache> => {
      if (!mayCreate) throw joinError("unknown-table", "No table is waiting for players. Use joinOrCreate.");
      const room = await this.newTable(request, game, "quick", defaultOptions(game));
      // Another node may have sent someone there first, whom the visitor avoids.
      return (await reservePlace(room, visitor)) ? openTable() : room;
    };
    // Another node may have opened a table while this one waited for the lock.
    const placeOrOpen = async (): Promise<IRoomCache> => (await place()) ?? openTable();
    const mutex = this.mutexes.get(game.id) ?? new Mutex();
    this.mutexes.set(game.id, mutex);
    const room = mutex.run(async () => (await place()) ?? this.cluster.withLock(`quick:${game.id}`, placeOrOpen));
    return reservationFor(await room, visitor);
  }

  async create(request: JoinRequest): Promise<Reservation> {
    const plan = this.planners.get(request.target) ?? casualPlanner(this.gameNamed(request.target), request.strangers);
    const { visitor, rest } = readVisitor(request);
    if (visitor.watch) throw joinError("bad-options", "watch: the host of a new table takes a seat");
    const { game, kind, options, seated } = plan(visitor, rest);
    return admit(await this.newTable(request, this.gameNamed(game), kind, options, seated), visitor);
  }

  async joinByCode(request: JoinRequest): Promise<Reservation> {
    const visitor = onlyVisitor(request);
    const found = await this.find(request);
    if ("roomId" in found) return admit(found, visitor);
    const code = readCode(request.target);
    if (!Object(request.options).tableOnly) return found.admit(code, visitor);
    const kind = await kindReserving(this.services.store.db, code);
    throw joinError("unknown-table", `The code ${code} is a ${kind}'s, not a table's.`, { kind });
  }

  async reconnect(request: JoinRequest): Promise<Reservation> {
    const found = await this.find(request);
    const { reconnectionToken: token } = Object(request.options);
    const reservation = typeof token === "string" && "roomId" in found && (await readmit(found, token));
    if (reservation) return reservation;
    const holder = typeof token === "string" && "roomId" in found && (await bannedHolderOf(found, token));
    if (holder) refuseIfBanned(await findGuest(this.services.store.db, holder));
    throw joinError("bad-token", "That reconnection token has expired. Join with a guest's token.");
  }

  private gameNamed(id: string): Game {
    const { games } = this.services;
    const game = games.find(id);
    if (game) return game;
    const ids = games.newest.map((known) => known.id);
    throw joinError("unknown-table", `There is no such game. Choose from: ${ids.join(", ")}.`);
  }

  private async newTable(
    { address }: JoinRequest,
    game: Game,
    kind: TableKind,
    options: TableOptions,
    seated: readonly Seated[] = [],
  ): Promise<IRoomCache> {
    // First, so that trying again at a full server does not use up the address's limit.
    this.tables.capacity.require(address);
    await this.limits.spend("tables", address);
    return this.tables.create(game, kind, options, seated);
  }

  private async placeAtOpenTable(game: Game, visitor: Visitor): Promise<IRoomCache | undefined> {
    const mayTakeOver = visitor.takeBotSeat && visitor.playerId !== "";
    // Quick match leaves nobody on a bench.
    const player = { ...visitor, next: false };
    for await (const code of this.tables.index.candidates(game.id, mayTakeOver)) {
      try {
        const room = await this.tables.open(code);
        if (room && !(await reservePlace(room, player))) return room;
      } catch (error) {
        // A table whose node has just died is as good as full.
        if (!(error instanceof RequestError)) throw error;
      }
    }
    return undefined;
  }

  /** Whatever else goes on at their address must not keep a player from their own seat. */
  async isOwnSeat({ target, guest }: JoinRequest): Promise<boolean> {
    const code = readCode(target);
    if (!guest || !isCode(code)) return false;
    if ((await seatsHeldBy(this.services.store.db, guest.id)).some((seat) => seat.code === code)) return true;
    return (await (await this.venueOf(code))?.holdsPlace(code, guest.id)) ?? false;
  }

  private async venueOf(code: string): Promise<Venue | undefined> {
    return this.venues.get((await kindReserving(this.services.store.db, code)) ?? "");
  }

  private async find(request: JoinRequest): Promise<IRoomCache | Venue> {
    const { db } = this.services.store;
    const { target, address } = request;
    const code = readCode(target);
    await this.limits.check("wrongCodes", address).catch(async (error: unknown) => {
      if (!(await this.isOwnSeat(request))) throw error;
    });
    const found = isCode(code) ? ((await this.tables.open(code)) ?? (await this.venueOf(code))) : undefined;
    if (found) return request.strangers.requireForTable(code).then(() => found);
    if (isCode(code) && (await tableStatus(db, code))) throw joinError("finished", finishedAt(code).message);
    await this.limits.spend("wrongCodes", address);
    const shown = /^[\p{L}\p{N}]{1,12}$/u.test(code) ? `the code ${code}` : "that code";
    throw joinError("unknown-table", `No table has ${shown}. Check it, or start a new table.`);
  }
}

function casualPlanner(game: Game, strangers: Strangers): Planner {
  return (_visitor, asked) => {
    const options = readNewTableOptions(game, asked);
    if (typeof options === "string") throw joinError("bad-options", options);
    if (!options.private) strangers.require();
    return { game: game.id, kind: "created", options, seated: [] };
  };
}

function readVisitor({ options, guest, address }: JoinRequest): { visitor: Visitor; rest: object } {
  const parsed = joinSchema.safeParse(options ?? {});
  if (!parsed.success) throw joinError("bad-options", describeProblem(parsed.error));
  const { name, watch, page = "", rejoining, next, takeBotSeat, tableOnly: _, ...rest } = parsed.data;
  const isNameForced = guest?.nameForced ?? false;
  const visitor = {
    sessionId: generateId(),
    playerId: guest?.id ?? "",
    name: name === undefined || isNameForced ? (guest?.name ?? madeUpName()) : acceptName(name, guest?.name),
    face: guest?.face ?? anyFace(),
    declaredBot: guest?.bot ?? false,
    address,
    watch,
    page,
    rejoining,
    next,
    takeBotSeat,
    isNameForced,
  };
  return { visitor, rest };
}

function onlyVisitor(request: JoinRequest): Visitor {
  const { visitor, rest } = readVisitor(request);
  const [option] = Object.keys(rest);
  if (option === undefined) return visitor;
  throw joinError("bad-options", `${option.slice(0, 40)}: table options can be given only to create`);
}
