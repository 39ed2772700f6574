import { setImmediate as nextTurn } from "node:timers/promises";
import { type IRoomCache, matchMaker, type Room } from "@colyseus/core";
import type { Game } from "../../shared/game.ts";
import { RecordError } from "../../shared/record.ts";
import type { TableOptions } from "../../shared/table.ts";
import type { Cluster } from "../platform/cluster/cluster.ts";
import { NodeCall } from "../platform/cluster/node-call.ts";
import { movingError, requireNode, requireRedis } from "../platform/cluster/reach.ts";
import { Lease, tablesNotHeldBy } from "../platform/db/lease.ts";
import { RequestError } from "../platform/errors.ts";
import type { Services } from "../platform/services.ts";
import { SingleFlight } from "../platform/single-flight.ts";
import { loadTable } from "../table/load-table.ts";
import type { TableModeFactory, TableModes } from "../table/mode.ts";
import { newTable, type Seated, storeNewTable } from "../table/new-table.ts";
import type { OpenTable, StoredTable } from "../table/queries.ts";
import { findOpenTable, setTableAside } from "../table/queries.ts";
import { Capacity, type Space } from "./capacity.ts";
import { LocalListings } from "./local-listings.ts";
import { Placement } from "./placement.ts";
import { ProxyWatch } from "./proxy-watch.ts";
import { RedisListings } from "./redis-listings.ts";
import { roomOn } from "./room-calls.ts";
import { TableIndex } from "./table-index.ts";
import { TableRoom, type TableRoomOptions } from "./table-room.ts";

/** This node lacks a stored table's game, rules version or mode. A node of another release may have them. */
class UnsupportedTableError extends RequestError {
  constructor() {
    super(503, "unavailable", "That table needs a newer server than this one. Try again in a moment.");
  }
}

function indexOn(cluster: Cluster, capacity: Capacity): TableIndex {
  const [{ processId }, { redis }] = [matchMaker, cluster];
  return new TableIndex(
    (report) => (redis ? new RedisListings(processId, report, redis, cluster) : new LocalListings(processId, report)),
    () => ({ tables: capacity.tables, maxTables: capacity.maxTables }),
  );
}

/** A room of any kind that knows its own players' sessions. */
interface KeepsPlaces {
  isReturning(sessionId: string): boolean;
}

function keepsPlaces(room: Room | undefined): room is Room & KeepsPlaces {
  return room !== undefined && "isReturning" in room;
}

/**
 * Gives each stored table its one room: a new table at once, an old one at start, when its node has gone, or when a
 * player asks for it. The table's row says where that room is; the index may be out of date.
 */
export class TableRegistry {
  /** The rooms on this node, by code. */
  readonly rooms = new Map<string, TableRoom>();
  readonly capacity: Capacity;
  readonly index: TableIndex;
  readonly placement: Placement;
  private readonly proxyWatch: ProxyWatch;
  private readonly opening = new SingleFlight<IRoomCache | undefined>();
  private readonly openCall = new NodeCall("open-table", (code: string) => this.open(code));
  /** What has been logged as lacking. */
  private readonly lacks = new Set<string>();
  private isStopped = false;

  constructor(
    private readonly services: Services,
    private readonly cluster: Cluster,
    private readonly modes: TableModes,
    /** Only new tables are refused: a stored one is always taken up. 0 for no cap. */
    maxTables: number,
  ) {
    this.proxyWatch = new ProxyWatch(services.log);
    this.capacity = new Capacity(maxTables);
    this.index = indexOn(cluster, this.capacity);
    this.placement = new Placement(matchMaker.processId, this.capacity, () => this.index.loads());
  }

  /** Takes the tables that other nodes send. */
  listen(): Promise<void> {
    return this.openCall.listen();
  }

  /** Takes a table's space for a room of another kind, until the returned function is called. Throws a 503 if there is none. */
  holdSpace(address: string): () => void {
    this.capacity.require(address);
    const space = this.capacity.take();
    space.chargeTo(address);
    return space.free;
  }

  /** A new table on this node. One commit stores it with its lease, and nothing is read back. */
  async create(game: Game, kind: string, options: TableOptions, players: readonly Seated[] = []): Promise<IRoomCache> {
    requireRedis(this.cluster);
    if (this.isStopped) throw movingError();
    const { store } = this.services;
    for (;;) {
      this.capacity.require();
      const table = newTable(game, kind, options, players);
      if (this.opening.has(table.code)) continue;
      const createMode = this.requireSupport({ code: table.code, game: game.id, kind, rulesVersion: null });
      const lease = Lease.ofNewTable(store, table.code);
      const storeAndHost = async (space: Space): Promise<IRoomCache | undefined> => {
        const isNew = await storeNewTable(store, table, { nodeId: matchMaker.processId, leaseId: lease.id });
        return isNew ? this.host(table, createMode, lease, space) : undefined;
      };
      const room = await this.opening.run(table.code, () => this.withSpace(storeAndHost));
      if (room) return room;
    }
  }

  /** A new table that has no room yet. Resolves with its code. */
  async store(game: Game, kind: string, options: TableOptions, players: readonly Seated[]): Promise<string> {
    requireRedis(this.cluster);
    for (;;) {
      const table = newTable(game, kind, options, players);
      if (await storeNewTable(this.services.store, table)) return table.code;
    }
  }

  /** Undefined unless the table is open. One that has no room gets it here. Throws a 503 while it is between nodes. */
  open(code: string): Promise<IRoomCache | undefined> {
    return this.opening.run(code, () => this.findOrRestore(code));
  }

  /** Like `open`, but a table that has no room gets it on the least loaded node. */
  openOnBestNode(code: string): Promise<IRoomCache | undefined> {
    return this.placement.place(
      () => this.open(code),
      (nodeId) => this.openCall.on(nodeId, code),
    );
  }

  /** Like `open`, but also undefined for a table that only another release can run. */
  openIfAble(code: string): Promise<IRoomCache | undefined> {
    return this.open(code).catch((error: unknown) => {
      if (error instanceof UnsupportedTableError) return undefined;
      throw error;
    });
  }

  /**
   * Every table that has no room on any node. One at a time, so that new players are seated meanwhile. False if any
   * must be tried again.
   */
  async restoreAll(): Promise<boolean> {
    const { store, log } = this.services;
    const others = (await this.cluster.nodes()).map(({ id }) => id).filter((id) => id !== matchMaker.processId);
    const codes = (await tablesNotHeldBy(store.db, others)).filter(
      (code) => !matchMaker.getLocalRoomById(code) && !this.opening.has(code),
    );
    let [restored, failed] = [0, 0];
    for (const code of codes) {
      if (this.isStopped) return false;
      try {
        if (await this.openIfAble(code)) restored++;
      } catch (err) {
        log.warn({ table: code, err }, "Cannot restore a table yet");
        failed++;
      }
      await nextTurn();
    }
    if (restored > 0) log.info({ tables: restored }, "Restored the open tables");
    return failed === 0;
  }

  /** Whether a socket at this address, `/<node>/<code>?sessionId=…`, leads a player back to their own seat here. */
  leadsToOwnSeat(socketUrl: string): boolean {
    const [path = "", query] = socketUrl.split("?");
    const sessionId = new URLSearchParams(query).get("sessionId");
    const room: Room | undefined = matchMaker.getLocalRoomById(path.slice(path.lastIndexOf("/") + 1));
    return sessionId !== null && keepsPlaces(room) && room.isReturning(sessionId);
  }

  /** Sends every player here to look for their table again. */
  letGo(): void {
    for (const { lease } of this.rooms.values()) lease.lose();
  }

  stop(): void {
    this.isStopped = true;
  }

  /** The space is freed unless a room comes of it. */
  private async withSpace(open: (space: Space) => Promise<IRoomCache | undefined>): Promise<IRoomCache | undefined> {
    const space = this.capacity.take();
    let room: IRoomCache | undefined;
    try {
      room = await open(space);
      return room;
    } finally {
      if (!room) space.free();
    }
  }

  private async findOrRestore(code: string): Promise<IRoomCache | undefined> {
    const { store } = this.services;
    const { processId } = matchMaker;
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
        return roomOn(code, table.game);
      }
      const holder = table.nodeId !== null && table.nodeId !== processId && (await this.cluster.node(table.nodeId));
      if (holder) return roomOn(code, table.game, requireNode(this.cluster, holder));

      if (this.isStopped) throw movingError();
      requireRedis(this.cluster);
      const createMode = this.requireSupport(table);
      const lease = await Lease.take(store, table, processId);
      if (lease) return this.withSpace((space) => this.restore(lease, createMode, space));
    }
  }

  /** Before the lease is taken, so as not to keep the table from a node that can run it. */
  private requireSupport({ code, game, rulesVersion, kind }: Omit<OpenTable, "nodeId" | "leaseId">): TableModeFactory {
    const { games, log } = this.services;
    const createMode = Object.hasOwn(this.modes, kind) ? this.modes[kind] : undefined;
    if (createMode && games.find(game, rulesVersion ?? undefined)) return createMode;
    const lack = { game, rulesVersion, kind };
    if (!this.lacks.has(JSON.stringify(lack)))
      log.warn({ table: code, ...lack }, "Tables like this one are left to a node of a newer release");
    this.lacks.add(JSON.stringify(lack));
    throw new UnsupportedTableError();
  }

  private host(stored: StoredTable, createMode: TableModeFactory, lease: Lease, space: Space): Promise<IRoomCache> {
    const { services, rooms, index, proxyWatch } = this;
    const options: TableRoomOptions = { stored, createMode, lease, space, services, index, rooms, proxyWatch };
    return matchMaker.handleCreateRoom(stored.game.id, options);
  }

  private async restore(lease: Lease, createMode: TableModeFactory, space: Space): Promise<IRoomCache | undefined> {
    const { services } = this;
    const { code } = lease;
    try {
      return await this.host(await loadTable(services.store.db, code, services.games), createMode, lease, space);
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
