import { CloseCode, Room, ServerError } from "@colyseus/core";
import { JOIN_FAILURES } from "../../shared/table.ts";
import { cancelReservations, guardFrames, shareBuffers } from "../platform/colyseus-internals.ts";
import type { Lease } from "../platform/db/lease.ts";
import type { Services } from "../platform/services.ts";
import { type Denial, RESERVATION_MS } from "../table/door.ts";
import type { TableModeFactory } from "../table/mode.ts";
import type { Visitor } from "../table/people.ts";
import type { StoredTable } from "../table/queries.ts";
import { Table } from "../table/table.ts";
import type { Space } from "./capacity.ts";
import { listingOf } from "./listing.ts";
import type { ProxyWatch } from "./proxy-watch.ts";
import { Reconnections } from "./reconnections.ts";
import { type AudienceRoom, TableAudience, type TableClient } from "./table-audience.ts";
import type { TableIndex } from "./table-index.ts";

const RECONNECT_SECONDS = { player: 600, watcher: 10 };
/** Each patch is sent at once. Colyseus would answer `null` with a 60 Hz timer. */
export const NO_TIMED_PATCHES = 2 ** 31 - 1;

export const RESTARTING = { message: "The server is restarting. Your seat is kept: join again in a moment." };

/** All come from the server. A client's options never reach a room. */
export interface TableRoomOptions {
  readonly stored: StoredTable;
  readonly createMode: TableModeFactory;
  readonly lease: Lease;
  readonly space: Space;
  readonly services: Services;
  readonly index: TableIndex;
  readonly proxyWatch: ProxyWatch;
  /** The room is in here, under its code, for as long as it lives. */
  readonly rooms: Map<string, TableRoom>;
}

/** Colyseus's room for a Table, of any game: its life, and its clients' coming and going. */
export class TableRoom extends Room<{ client: TableClient }> implements AudienceRoom {
  override autoDispose = false;
  override patchRate = NO_TIMED_PATCHES;
  override seatReservationTimeout = RESERVATION_MS / 1000;
  // All five are set in onCreate, which Colyseus calls before anything else.
  table!: Table;
  lease!: Lease;
  private audience!: TableAudience;
  private services!: Services;
  private node!: Pick<TableRoomOptions, "space" | "index" | "rooms">;
  /** From a change of game until this room has made way for the next. */
  reopening: Promise<void> | undefined;
  /** The player id of each reconnection token that a ban has ended, so that its holder can be told why. */
  private bannedTokens: Map<string, string> | undefined;
  private readonly reconnections = new Reconnections(this);

  override onCreate({ stored, createMode, lease, services, proxyWatch, ...node }: TableRoomOptions): void {
    this.roomId = stored.code;
    this.services = services;
    this.lease = lease;
    this.node = node;
    this.audience = new TableAudience(this, stored.game, services, proxyWatch);
    this.table = new Table(stored, createMode, lease, services, this.audience);
    this.state = this.audience.synced.root;
    shareBuffers(this);
    this.onMessage("*", (client, type, payload) => {
      const refusal = this.table.receive(client.sessionId, type, payload);
      if (refusal) client.send("refused", refusal);
    });
    guardFrames(this);
    lease.onLost = () => this.standDown();
    node.rooms.set(stored.code, this);
    services.log.debug({ table: stored.code, version: this.table.view.version }, "Took up a table");
    this.table.refresh();
  }

  isReturning(sessionId: string): boolean {
    return this.table.view.door.isReturning(sessionId);
  }

  // The next few are called through TableRegistry, perhaps from another node.

  reserve(visitor: Visitor): Denial | undefined {
    const denial = this.table.change(({ door }) => door.reserve(visitor));
    if (!denial && !visitor.watch) this.node.space.chargeTo(visitor.address);
    return denial;
  }

  /** For a guest who is being deleted. */
  forget(playerId: string): void {
    this.table.change(({ removals }) => removals.forget(playerId));
  }

  ban(playerId: string): void {
    this.endReconnections(playerId);
    this.table.change(({ removals }) => removals.ban(playerId));
  }

  /** For a banned guest, whose token would otherwise open a socket again without asking the lobby. */
  endReconnections(playerId: string): void {
    const waits = this.reconnections.of(playerId);
    for (const { reconnectionToken } of [...waits, ...this.clients.filter(({ auth }) => auth?.playerId === playerId)]) {
      this.bannedTokens ??= new Map();
      this.bannedTokens.set(reconnectionToken, playerId);
    }
    for (const wait of waits) wait.end();
  }

  bannedHolderOf(reconnectionToken: string): string | undefined {
    return this.bannedTokens?.get(reconnectionToken);
  }

  rename(playerId: string, name: string, isForced: boolean): void {
    this.table.change((table) => table.renameGuest(playerId, name, isForced));
  }

  retire(): boolean {
    return this.table.change((table) => table.retire());
  }

  /** As the host of a private table would. */
  remove(playerId: string): void {
    const person = this.table.view.people.ofPlayer(playerId);
    if (person) this.table.change(({ removals }) => removals.remove(person));
  }

  stopForTime(): void {
    this.table.change((table) => table.stopForTime());
  }

  override onJoin(client: TableClient, _options: unknown, visitor: Visitor): void {
    const denial = this.table.change(({ door }) => door.enter(visitor) ?? this.audience.welcome(client));
    if (denial) throw new ServerError(JOIN_FAILURES[denial.failure], denial.message);
  }

  override onDrop(client: TableClient): void {
    this.audience.part(client);
    this.table.change(({ door }) => {
      const seconds = RECONNECT_SECONDS[door.watchers.has(client.sessionId) ? "watcher" : "player"];
      if (door.drop(client.sessionId)) this.reconnections.allow(client, seconds);
    });
  }

  override onReconnect(client: TableClient): void {
    const isBack = this.table.change(({ door }) => {
      const hasPlace = door.reconnect(client.sessionId);
      if (hasPlace) this.audience.welcome(client);
      return hasPlace;
    });
    if (!isBack) client.leave(CloseCode.FAILED_TO_RECONNECT, "This connection no longer has a place at the table.");
  }

  override onLeave(client: TableClient, closeCode?: number): void {
    this.audience.part(client);
    this.table.change(({ door }) => door.leave(client.sessionId, closeCode === CloseCode.CONSENTED));
  }

  override onBeforeShutdown(): void {
    this.audience.tellAll("restarting", RESTARTING);
    void this.release().then(() => this.disconnect(CloseCode.SERVER_SHUTDOWN));
  }

  override disconnect(closeCode?: number): Promise<unknown> {
    cancelReservations(this);
    return super.disconnect(closeCode);
  }

  override async onDispose(): Promise<void> {
    this.node?.space.free();
    if (this.node?.rooms.get(this.roomId) === this) {
      this.node.rooms.delete(this.roomId);
      this.node.index.remove(this.roomId);
      this.services.log.debug({ table: this.roomId }, "Let go of a table");
    }
    await this.table?.stop();
  }

  override onUncaughtException(error: Error, hook: string): void {
    // Colyseus hands these on to the caller.
    if (hook === "onCreate" || error.cause instanceof ServerError) return;
    this.services.log.error({ table: this.roomId, hook, err: error.cause }, "A room's handler threw");
  }

  list(): void {
    if (this.node.rooms.get(this.roomId) === this) this.node.index.put(listingOf(this.table.view));
  }

  expel(sessionId: string, closeCode: number, reason: string): void {
    this.reconnections.end(sessionId);
    this.kickClient(sessionId, closeCode, reason);
  }

  reopen(): void {
    this.reopening = this.release().then(async () => {
      this.audience.tellAll("gameChanged", { game: this.table.view.game.id });
      await this.disconnect(CloseCode.SERVER_SHUTDOWN);
      this.reopening = undefined;
    });
  }

  /** The table is free before its players go looking for it. If that fails, it is free once this node has left. */
  private async release(): Promise<void> {
    await this.table.stop();
    await this.lease.release().catch(() => {});
  }

  /** Another node may have the table. Nothing more is shown from here, and the players are sent to look for it. */
  private standDown(): void {
    void this.table.stop();
    this.audience.tellAll("restarting", RESTARTING);
    // Colyseus refuses to disconnect a room until its onCreate has returned.
    setImmediate(() => this.disconnect(CloseCode.SERVER_SHUTDOWN));
  }
}
