import { type Client, CloseCode, Room, ServerError } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { GameTypes } from "../../shared/game.ts";
import type { Seat } from "../../shared/seats.ts";
import { NOBODY } from "../../shared/seats.ts";
import { CLOSE_CODES, JOIN_FAILURES, type ServerMessages } from "../../shared/table.ts";
import type { Link } from "../match/claims/link.ts";
import { cancelReservations, guardFrames, shareBuffers } from "../platform/colyseus-internals.ts";
import type { Lease } from "../platform/db/lease.ts";
import type { Services } from "../platform/services.ts";
import type { Audience } from "../table/audience.ts";
import { type Denial, RESERVATION_MS } from "../table/door.ts";
import type { TableModeFactory } from "../table/mode.ts";
import type { Visitor } from "../table/people.ts";
import type { StoredTable } from "../table/queries.ts";
import type { TableView } from "../table/table.ts";
import { Table } from "../table/table.ts";
import type { Space } from "./capacity.ts";
import { Connection, type ConnectionListener } from "./connection.ts";
import { listingOf } from "./listing.ts";
import type { ProxyWatch } from "./proxy-watch.ts";
import { Reconnections } from "./reconnections.ts";
import { SyncedState } from "./synced-state.ts";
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

type TableClient = Client<{ auth: Visitor }>;

/** Connects sockets to a Table, for any game. */
export class TableRoom extends Room<{ client: TableClient }> implements Audience {
  override autoDispose = false;
  override patchRate = NO_TIMED_PATCHES;
  override seatReservationTimeout = RESERVATION_MS / 1000;
  // All five are set in onCreate, which Colyseus calls before anything else.
  table!: Table;
  lease!: Lease;
  private synced!: SyncedState;
  private services!: Services;
  private node!: Pick<TableRoomOptions, "space" | "index" | "rooms" | "proxyWatch">;
  /** From a change of game until this room has made way for the next. */
  reopening: Promise<void> | undefined;
  /** The player id of each reconnection token that a ban has ended, so that its holder can be told why. */
  private bannedTokens: Map<string, string> | undefined;
  private readonly connections = new Map<string, Connection>();
  private readonly reconnections = new Reconnections(this);
  private readonly revealedTo = new WeakMap<TableClient, Seat>();
  private readonly listener: ConnectionListener = {
    qualityChanged: () => this.table.refresh(),
    ponged: (roundTripMs) => this.services.metrics.roundTrip.observe(roundTripMs),
    answered: (answerer, peer, { auth, sessionId }) =>
      this.node.proxyWatch.note(answerer, peer, auth?.playerId || sessionId),
    flooded: (reason, { sessionId }) => this.kickClient(sessionId, CLOSE_CODES.tooManyMessages, reason),
  };

  override onCreate({ stored, createMode, lease, services, ...node }: TableRoomOptions): void {
    this.roomId = stored.code;
    this.services = services;
    this.lease = lease;
    this.node = node;
    this.table = new Table(stored, createMode, lease, services, this);
    this.synced = new SyncedState(stored.game);
    this.state = this.synced.root;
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
    const denial = this.table.change(({ door }) => door.enter(visitor) ?? this.welcome(client));
    if (denial) throw new ServerError(JOIN_FAILURES[denial.failure], denial.message);
  }

  override onDrop(client: TableClient): void {
    this.part(client);
    this.table.change(({ door }) => {
      const seconds = RECONNECT_SECONDS[door.watchers.has(client.sessionId) ? "watcher" : "player"];
      if (door.drop(client.sessionId)) this.reconnections.allow(client, seconds);
    });
  }

  override onReconnect(client: TableClient): void {
    const isBack = this.table.change(({ door }) => {
      const hasPlace = door.reconnect(client.sessionId);
      if (hasPlace) this.welcome(client);
      return hasPlace;
    });
    if (!isBack) client.leave(CloseCode.FAILED_TO_RECONNECT, "This connection no longer has a place at the table.");
  }

  override onLeave(client: TableClient, closeCode?: number): void {
    this.part(client);
    this.table.change(({ door }) => door.leave(client.sessionId, closeCode === CloseCode.CONSENTED));
  }

  override onBeforeShutdown(): void {
    this.tellAll("restarting", RESTARTING);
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

  sync(events: readonly GameTypes["event"][] = []): void {
    const table = this.table.view;
    this.sendQueuedHands();
    this.synced.fill(table, (sessionId) => this.connections.get(sessionId)?.quality ?? "good");
    for (const client of this.clients) this.showOwnCards(client, table);
    this.sendPatch(events);
    if (this.node.rooms.get(this.roomId) === this) this.node.index.put(listingOf(table));
  }

  syncPlay(events: readonly GameTypes["event"][]): void {
    this.sendQueuedHands();
    this.synced.fillPlay(this.table.view);
    this.sendPatch(events);
  }

  tellAll<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void {
    this.broadcast<string>(type, message);
  }

  tell<Type extends keyof ServerMessages>(sessionId: string, type: Type, message: ServerMessages[Type]): void {
    this.clients.get(sessionId)?.send<string>(type, message);
  }

  linkOf(sessionId: string): Link | undefined {
    return this.connections.get(sessionId)?.link;
  }

  painted(sessionId: string, sentAt: number): void {
    this.connections.get(sessionId)?.painted(sentAt);
  }

  expel(sessionId: string, closeCode: number, reason: string): void {
    this.reconnections.end(sessionId);
    this.kickClient(sessionId, closeCode, reason);
  }

  reopen(): void {
    this.reopening = this.release().then(async () => {
      this.tellAll("gameChanged", { game: this.table.view.game.id });
      await this.disconnect(CloseCode.SERVER_SHUTDOWN);
      this.reopening = undefined;
    });
  }

  dismiss(closeCode: number): void {
    void this.disconnect(closeCode);
  }

  /** The table is free before its players go looking for it. If that fails, it is free once this node has left. */
  private async release(): Promise<void> {
    await this.table.stop();
    await this.lease.release().catch(() => {});
  }

  /** Another node may have the table. Nothing more is shown from here, and the players are sent to look for it. */
  private standDown(): void {
    void this.table.stop();
    this.tellAll("restarting", RESTARTING);
    // Colyseus refuses to disconnect a room until its onCreate has returned.
    setImmediate(() => this.disconnect(CloseCode.SERVER_SHUTDOWN));
  }

  private welcome(client: TableClient): undefined {
    if (this.synced.hasPrivateFields) client.view = new StateView();
    const connection = new Connection(client, this.services.messages, this.listener, this.table.view.mode.maxDrawingMs);
    this.connections.set(client.sessionId, connection);
    this.synced.retime();
  }

  /** A client gets the private fields of its seat from the first deal on, and for no longer than it has the seat. */
  private showOwnCards(client: TableClient, { seats, play }: TableView): void {
    const [seat, revealed] = [seats.ofSession(client.sessionId), this.revealedTo.get(client)];
    if (!client.view || seat === revealed) return;
    if (revealed !== undefined) {
      this.revealedTo.delete(client);
      this.synced.conceal(revealed, client.view);
    }
    if (!play || seats.all[seat]?.isNewcomer !== false) return;
    this.revealedTo.set(client, seat);
    this.synced.reveal(seat, client.view);
  }

  /** What a StateView has queued would double cards, in one patch with a change to the same list. */
  private sendQueuedHands(): void {
    if (this.synced.hasPrivateFields && this.clients.some(({ view }) => view?.changes.size)) this.broadcastPatch();
  }

  /** Each client's events and patch leave in one write. */
  private sendPatch(events: readonly GameTypes["event"][]): void {
    for (const connection of this.connections.values()) connection.gather();
    try {
      if (events.length > 0) this.sendEvents(events);
      this.broadcastPatch();
    } finally {
      for (const connection of this.connections.values()) connection.release();
    }
  }

  private sendEvents(events: readonly GameTypes["event"][]): void {
    const { seats, game } = this.table.view;
    // Events that keep nothing from a watcher are the same for all, and so are encoded once.
    if (events.every((event) => game.viewEvent(event, "watcher") === event)) {
      this.tellAll("events", events);
      return;
    }
    for (const client of this.clients) {
      const seat = seats.ofSession(client.sessionId);
      const told = events.map((event) => game.viewEvent(event, seat === NOBODY ? "watcher" : seat));
      client.send("events", told);
    }
  }

  private part(client: TableClient): void {
    this.connections.delete(client.sessionId);
    client.view?.dispose();
  }
}
