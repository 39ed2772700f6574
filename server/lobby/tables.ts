import { setImmediate as nextTurn } from "node:timers/promises";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { Game } from "../../shared/game.ts";
import { RecordError } from "../../shared/record.ts";
import type { TableKind, TableOptions } from "../../shared/table.ts";
import { newCode } from "../ids.ts";
import type { TableRoomOptions } from "../rooms/table-room.ts";
import type { Services } from "../services.ts";
import {
  insertTable,
  loadTable,
  openTableCodes,
  type StoredSeat,
  saveTable,
  setTableAside,
  tableStatus,
} from "../store/tables.ts";

/** Gives each stored table its room: a new one at once, an old one at start or when a player asks for it. */
export class Tables {
  private readonly opening = new Map<string, Promise<IRoomCache | undefined>>();
  private isStopped = false;

  constructor(private readonly services: Services) {}

  async create(
    game: Game,
    kind: TableKind,
    options: TableOptions,
    seats: readonly StoredSeat[] = [],
  ): Promise<IRoomCache> {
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
  }

  /** Undefined unless the table is open. */
  open(code: string): Promise<IRoomCache | undefined> {
    const opening = this.opening.get(code) ?? this.findOrRestore(code).finally(() => this.opening.delete(code));
    this.opening.set(code, opening);
    return opening;
  }

  /** One at a time, so that new players are seated meanwhile. */
  async restoreAll(): Promise<void> {
    const { store, log } = this.services;
    const codes = await openTableCodes(store.db);
    for (const code of codes) {
      if (this.isStopped) return;
      await this.open(code).catch((err: unknown) => log.error({ table: code, err }, "Cannot restore a table yet"));
      await nextTurn();
    }
    if (codes.length > 0) log.info({ tables: codes.length }, "Restored the open tables");
  }

  stop(): void {
    this.isStopped = true;
  }

  private async findOrRestore(code: string): Promise<IRoomCache | undefined> {
    const { store, log } = this.services;
    const room = (await matchMaker.findRoomsByIds([code])).get(code);
    if (room || (await tableStatus(store.db, code)) !== "open") return room;
    try {
      const stored = await loadTable(store.db, code);
      return await matchMaker.handleCreateRoom(stored.game.id, {
        stored,
        services: this.services,
      } satisfies TableRoomOptions);
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      log.error({ table: code, reason: error.message }, "A stored table is damaged, and has been set aside");
      await store.commit((db) => setTableAside(db, code, error.message));
      return undefined;
    }
  }
}
