import { setImmediate as nextTurn } from "node:timers/promises";
import { type IRoomCache, initializeRoomCache, matchMaker } from "@colyseus/core";
import type { Game } from "../../shared/game.ts";
import { REASONS } from "../../shared/reasons.ts";
import { RecordError } from "../../shared/record.ts";
import type { TableKind, TableOptions } from "../../shared/table.ts";
import type { Cluster } from "../platform/cluster/cluster.ts";
import { movingError, requireNode, requireRedis } from "../platform/cluster/reach.ts";
import { Lease, type LeaseHolder, leaseHolderOf, tablesNotHeldBy } from "../platform/db/lease.ts";
import { RequestError } from "../platform/errors.ts";
import { newCode } from "../platform/ids.ts";
import type { Services } from "../platform/services.ts";
import { insertTable, loadTable, type StoredSeat, saveTable, setTableAside } from "../table/queries.ts";
import { TableRoom, type TableRoomOptions } from "./table-room.ts";

function roomOn(processId: string, publicAddress: string | undefined, { code, game }: LeaseHolder): IRoomCache {
  return initializeRoomCache({ roomId: code, name: game, processId, publicAddress });
}

/**
 * Gives each stored table its one room: a new table at once, an old one at start, when its node has gone, or when a
 * player asks for it. The table's row says where that room is; the matchmaker's list may be out of date.
 */
export class Tables {
  /** The rooms on this node. */
  readonly rooms = new Set<TableRoom>();
  private readonly opening = new Map<string, Promise<IRoomCache | undefined>>();
  private beingCreated = 0;
  private isStopped = false;

  constructor(
    private readonly services: Services,
    private readonly cluster: Cluster,
    /** Only new tables are refused: a stored one is always taken up. 0 for no cap. */
    private readonly maxTables: number,
  ) {}

  get isFull(): boolean {
    return this.maxTables > 0 && this.rooms.size + this.beingCreated >= this.maxTables;
  }

  /** Throws a 503 if this node is full, so that a proxy tries another. */
  requireSpace(): void {
    if (this.isFull) throw new RequestError(503, "full", REASONS["server-full"], { reason: "server-full" });
  }

  async create(
    game: Game,
    kind: TableKind,
    options: TableOptions,
    seats: readonly StoredSeat[] = [],
  ): Promise<IRoomCache> {
    requireRedis(this.cluster);
    this.requireSpace();
    this.beingCreated++;
    try {
      for (;;) {
        const code = newCode();
        let isNew = false;
        await this.services.store.commit(async (db) => {
          isNew = await insertTable(db, code, game, kind, options);
          if (isNew && seats.length > 0) await saveTable(db, code, { options, isPausedByHost: false, seats });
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

  /** Every table that has no room on any node. One at a time, so that new players are seated meanwhile. */
  async restoreAll(): Promise<void> {
    const { store, log } = this.services;
    const others = (await this.cluster.nodes()).map(({ id }) => id).filter((id) => id !== matchMaker.processId);
    const codes = (await tablesNotHeldBy(store.db, others)).filter(
      (code) => !matchMaker.getLocalRoomById(code) && !this.opening.has(code),
    );
    for (const code of codes) {
      if (this.isStopped) return;
      await this.open(code).catch((err: unknown) => log.warn({ table: code, err }, "Cannot restore a table yet"));
      await nextTurn();
    }
    if (codes.length > 0) log.info({ tables: codes.length }, "Restored the open tables");
  }

  /** Sends every player here to look for their table again. */
  letGo(): void {
    for (const { lease } of this.rooms) lease.lose();
  }

  stop(): void {
    this.isStopped = true;
  }

  private async findOrRestore(code: string): Promise<IRoomCache | undefined> {
    const { store } = this.services;
    const { processId, publicAddress } = matchMaker;
    for (;;) {
      const tenure = await leaseHolderOf(store.db, code);
      if (!tenure) return undefined;
      const here = matchMaker.getLocalRoomById(code);
      if (here instanceof TableRoom) {
        if (here.lease.id !== tenure.leaseId) here.lease.lose();
        if (here.lease.isLost) throw movingError();
        return roomOn(processId, publicAddress, tenure);
      }
      const isElsewhere = tenure.nodeId !== null && tenure.nodeId !== processId;
      const holder = isElsewhere && (await this.cluster.nodes()).find(({ id }) => id === tenure.nodeId);
      if (holder) return roomOn(requireNode(this.cluster, holder).id, holder.address, tenure);

      if (this.isStopped) throw movingError();
      requireRedis(this.cluster);
      const lease = await Lease.take(store, tenure, processId);
      if (lease) return this.restore(code, lease);
    }
  }

  private async restore(code: string, lease: Lease): Promise<IRoomCache | undefined> {
    const { services, rooms } = this;
    try {
      const stored = await loadTable(services.store.db, code);
      const options: TableRoomOptions = { stored, lease, services, rooms };
      return await matchMaker.handleCreateRoom(stored.game.id, options);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      services.log.error({ table: code, reason: error.message }, "A stored table is damaged, and has been set aside");
      await lease.commit((db) => setTableAside(db, code, error.message));
      return undefined;
    }
  }
}
