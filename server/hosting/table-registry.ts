import { setImmediate as nextTurn } from "node:timers/promises";
import { type IRoomCache, initializeRoomCache, matchMaker } from "@colyseus/core";
import type { Game } from "../../shared/game.ts";
import { REASONS } from "../../shared/reasons.ts";
import { RecordError } from "../../shared/record.ts";
import type { TableOptions } from "../../shared/table.ts";
import type { Cluster } from "../platform/cluster/cluster.ts";
import { movingError, requireNode, requireRedis } from "../platform/cluster/reach.ts";
import { Lease, tablesNotHeldBy } from "../platform/db/lease.ts";
import { RequestError } from "../platform/errors.ts";
import { newCode } from "../platform/ids.ts";
import type { Services } from "../platform/services.ts";
import { loadTable } from "../table/load-table.ts";
import type { TableModeFactory, TableModes } from "../table/mode.ts";
import type { Identity } from "../table/people.ts";
import type { OpenTable } from "../table/queries.ts";
import { findOpenTable, insertTable, type StoredSeat, saveSeats, setTableAside } from "../table/queries.ts";
import { MatchmakerIndex } from "./matchmaker-index.ts";
import { ProxyWatch } from "./proxy-watch.ts";
import type { TableIndex } from "./table-index.ts";
import { TableRoom, type TableRoomOptions } from "./table-room.ts";

/** This node lacks a stored table's game, rules version or mode. A node of another release may have them. */
class UnsupportedTableError extends RequestError {
  constructor() {
    super(503, "unavailable", "That table needs a newer server than this one. Try again in a moment.");
  }
}

/** Someone for whom a new table keeps a seat: a person, unless it says otherwise. */
export type Seated = Identity & { readonly status?: "bot" };

function roomOn(processId: string, publicAddress: string | undefined, { code, game }: OpenTable): IRoomCache {
  return initializeRoomCache({ roomId: code, name: game, processId, publicAddress });
}

/**
 * Gives each stored table its one room: a new table at once, an old one at start, when its node has gone, or when a
 * player asks for it. The table's row says where that room is; the matchmaker's list may be out of date.
 */
export class TableRegistry {
  /** The rooms on this node, by code. */
  readonly rooms = new Map<string, TableRoom>();
  readonly index: TableIndex;
  private readonly proxyWatch: ProxyWatch;
  private readonly opening = new Map<string, Promise<IRoomCache | undefined>>();
  /** What has been logged as lacking. */
  private readonly lacks = new Set<string>();
  /** Rooms that are no tables, but count as one. */
  private readonly held = new Set<Pick<TableRoom, "openedBy">>();
  private beingCreated = 0;
  private isStopped = false;

  constructor(
    private readonly services: Services,
    private readonly cluster: Cluster,
    private readonly modes: TableModes,
    /** Only new tables are refused: a stored one is always taken up. 0 for no cap. */
    private readonly maxTables: number,
  ) {
    this.proxyWatch = new ProxyWatch(services.log);
    this.index = new MatchmakerIndex(cluster, services.log, this.rooms);
  }

  get isFull(): boolean {
    return this.maxTables > 0 && this.rooms.size + this.held.size + this.beingCreated >= this.maxTables;
  }

  /** Once a node is half full, an address that holds a quarter of it gets no more, however it keeps its tables open. */
  private hasItsShare(address: string): boolean {
    const { maxTables, rooms, held } = this;
    if (address === "" || maxTables === 0 || rooms.size + held.size < maxTables / 2) return false;
    return [...rooms.values(), ...held].filter(({ openedBy }) => openedBy === address).length >= maxTables / 4;
  }

  /** Throws a 503 if this node is full, or full for the address, so that a proxy tries another. */
  requireSpace(address = ""): void {
    if (this.isFull || this.hasItsShare(address))
      throw new RequestError(503, "full", REASONS["server-full"], { reason: "server-full" });
  }

  /** Takes a table's space for a room of another kind, until the returned function is called. Throws as above. */
  holdSpace(address: string): () => void {
    this.requireSpace(address);
    const space = { openedBy: address };
    this.held.add(space);
    return () => void this.held.delete(space);
  }

  async create(game: Game, kind: string, options: TableOptions, players: readonly Seated[] = []): Promise<IRoomCache> {
    requireRedis(this.cluster);
    this.requireSpace();
    const seats = players.map((player): StoredSeat => ({ status: "player", ...player, details: {} }));
    this.beingCreated++;
    try {
      for (;;) {
        const code = newCode();
        let isNew = false;
        await this.services.store.commit(async (db) => {
          isNew = await insertTable(db, code, game, kind, options);
          if (isNew && seats.length > 0) await saveSeats(db, code, seats);
        });
        const room = isNew ? await this.open(code) : undefined;
        if (room) return room;
      }
    } finally {
      this.beingCreated--;
    }
  }

  /** Undefined unless the table is open. Throws a 503 while it is between nodes. */
  open(code: string): Promise<IRoomCache | undefined> {
    const opening = this.opening.get(code) ?? this.findOrRestore(code).finally(() => this.opening.delete(code));
    this.opening.set(code, opening);
    return opening;
  }

  /** Like `open`, but also undefined for a table that only another release can run. */
  openIfAble(code: string): Promise<IRoomCache | undefined> {
    return this.open(code).catch((error: unknown) => {
      if (error instanceof UnsupportedTableError) return undefined;
      throw error;
    });
  }

  /** Every table that has no room on any node. One at a time, so that new players are seated meanwhile. */
  async restoreAll(): Promise<void> {
    const { store, log } = this.services;
    const others = (await this.cluster.nodes()).map(({ id }) => id).filter((id) => id !== matchMaker.processId);
    const codes = (await tablesNotHeldBy(store.db, others)).filter(
      (code) => !matchMaker.getLocalRoomById(code) && !this.opening.has(code),
    );
    let restored = 0;
    for (const code of codes) {
      if (this.isStopped) return;
      const warn = (err: unknown): void => log.warn({ table: code, err }, "Cannot restore a table yet");
      if (await this.openIfAble(code).catch(warn)) restored++;
      await nextTurn();
    }
    if (restored > 0) log.info({ tables: restored }, "Restored the open tables");
  }

  /** Whether a socket at this address, `/<node>/<code>?sessionId=…`, leads a player back to their own seat here. */
  leadsToOwnSeat(socketUrl: string): boolean {
    const [path = "", query] = socketUrl.split("?");
    const sessionId = new URLSearchParams(query).get("sessionId");
    const room = this.rooms.get(path.slice(path.lastIndexOf("/") + 1));
    return Boolean(sessionId && room?.table.view.door.isReturning(sessionId));
  }

  /** Sends every player here to look for their table again. */
  letGo(): void {
    for (const { lease } of this.rooms.values()) lease.lose();
  }

  stop(): void {
    this.isStopped = true;
  }

  private async findOrRestore(code: string): Promise<IRoomCache | undefined> {
    const { store } = this.services;
    const { processId, publicAddress } = matchMaker;
    for (;;) {
      const table = await findOpenTable(store.db, code);
      if (!table) return undefined;
      const here = matchMaker.getLocalRoomById(code);
      if (here instanceof TableRoom && here.reopening) {
        await here.reopening;
        continue;
      }
      if (here instanceof TableRoom) {
        if (here.lease.id !== table.leaseId) here.lease.lose();
        if (here.lease.isLost) throw movingError();
        return roomOn(processId, publicAddress, table);
      }
      const isElsewhere = table.nodeId !== null && table.nodeId !== processId;
      const holder = isElsewhere && (await this.cluster.nodes()).find(({ id }) => id === table.nodeId);
      if (holder) return roomOn(requireNode(this.cluster, holder).id, holder.address, table);

      if (this.isStopped) throw movingError();
      requireRedis(this.cluster);
      const createMode = this.requireSupport(table);
      const lease = await Lease.take(store, table, processId);
      if (lease) return this.restore(lease, createMode);
    }
  }

  /** Before the lease is taken, so as not to keep the table from a node that can run it. */
  private requireSupport({ code, game, rulesVersion, kind }: OpenTable): TableModeFactory {
    const { games, log } = this.services;
    const createMode = Object.hasOwn(this.modes, kind) ? this.modes[kind] : undefined;
    if (createMode && games.find(game, rulesVersion ?? undefined)) return createMode;
    const lack = { game, rulesVersion, kind };
    if (!this.lacks.has(JSON.stringify(lack)))
      log.warn({ table: code, ...lack }, "Tables like this one are left to a node of a newer release");
    this.lacks.add(JSON.stringify(lack));
    throw new UnsupportedTableError();
  }

  private async restore(lease: Lease, createMode: TableModeFactory): Promise<IRoomCache | undefined> {
    const { services, rooms, index, proxyWatch } = this;
    const { code } = lease;
    try {
      const stored = await loadTable(services.store.db, code, services.games);
      const options: TableRoomOptions = { stored, createMode, lease, services, index, rooms, proxyWatch };
      return await matchMaker.handleCreateRoom(stored.game.id, options);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      if (error.reason === "unknown-rules") {
        // Another node made the first deal between the look at the table and the lease.
        await lease.release();
        throw new UnsupportedTableError();
      }
      services.log.error({ table: code, reason: error.message }, "A stored table is damaged, and has been set aside");
      await lease.commit((db) => setTableAside(db, code, error.message));
      return undefined;
    }
  }
}
