import { type Client, CloseCode, Room, ServerError } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { GameTypes } from "../../shared/game.ts";
import { NOBODY } from "../../shared/seats.ts";
import { CLOSE_CODES, JOIN_FAILURES, type ServerMessages } from "../../shared/table.ts";
import type { Link } from "../match/claims/link.ts";
import { cancelReservations, guardFrames, sharePatchBuffer } from "../platform/colyseus-internals.ts";
import type { Lease } from "../platform/db/lease.ts";
import type { Services } from "../platform/services.ts";
import { Duel } from "../ranked/duel.ts";
import { handleMessage } from "../table/commands.ts";
import { type Denial, RESERVATION_MS } from "../table/door.ts";
import type { StoredTable } from "../table/queries.ts";
import { isConnected, type Visitor } from "../table/seats.ts";
import { type Audience, Table } from "../table/table.ts";
import { Connection } from "./connection.ts";
import { SyncedState } from "./synced-state.ts";
import { type Listing, listingOf } from "./table-index.ts";

const RECONNECT_SECONDS = { player: 600, watcher: 10 };
/** Each patch is sent at once. Colyseus would answer `null` with a 60 Hz timer. */
const NO_TIMED_PATCHES = 2 ** 31 - 1;

const RESTARTING = { message: "The server is restarting. Your seat is kept: join again in a moment." };

/** All come from the server. A client's options never reach a room. */
export interface TableRoomOptions {
  readonly stored: StoredTable;
  readonly lease: Lease;
  readonly services: Services;
  /** The room is in this set for as long as it lives. */
  readonly rooms: Set<TableRoom>;
}

/** Tells the ranked queue, wherever it runs, of a duel that a player never came to. */
export const CALLED_OFF_TOPIC = "duel-called-off";

export interface CalledOff {
  readonly code: string;
  /** The ids of the players who were there. */
  readonly present: readonly string[];
}

type TableClient = Client<{ auth: Visitor }>;

/** Connects sockets to a Table, for any game. */
export class TableRoom extends Room<{ metadata: Listing; client: TableClient }> implements Audience {
  override autoDispose = false;
  override patchRate = NO_TIMED_PATCHES;
  override seatReservationTimeout = RESERVATION_MS / 1000;
  // All five are set in onCreate, which Colyseus calls before anything else.
  table!: Table;
  lease!: Lease;
  private rooms!: Set<TableRoom>;
  private synced!: SyncedState;
  private services!: Services;
  private readonly connections = new Map<string, Connection>();
  private readonly revealedTo = new WeakSet<TableClient>();
  private listed = "";

  override onCreate({ stored, lease, services, rooms }: TableRoomOptions): void {
    this.roomId = stored.code;
    this.services = services;
    this.lease = lease;
    this.rooms = rooms;
    this.table = new Table(stored, lease, services, this);
    this.synced = new SyncedState(this.table.game);
    this.state = this.synced.root;
    sharePatchBuffer(this);
    this.onMessage("*", (client, type, payload) => {
      const refusal = handleMessage(this.table, client.sessionId, type, payload);
      if (refusal) client.send("refused", refusal);
    });
    guardFrames(this);
    lease.onLost = () => this.standDown();
    rooms.add(this);
    services.log.debug({ table: stored.code, version: this.table.version }, "Took up a table");
    this.table.update();
  }

  /** Called by the lobby, perhaps from another node. */
  reserve(visitor: Visitor): Denial | undefined {
    const denial = this.table.door.reserve(visitor);
    this.table.update();
    return denial;
  }

  /** Called by the lobby when a guest is deleted. */
  forget(playerId: string): void {
    const { seats, door } = this.table;
    const seat = seats.ofPlayer(playerId);
    if (seat !== NOBODY) door.remove(seats.at(seat), "This guest has been deleted.");
    this.table.update();
  }

  /** Called by the ranked queue when a player of this duel queues again. False while the duel is not over. */
  retire(): boolean {
    const { conduct, phase } = this.table;
    if (phase !== "over") return false;
    if (conduct instanceof Duel) conduct.isRetired = true;
    return true;
  }

  override onJoin(client: TableClient, _options: unknown, visitor: Visitor): void {
    const denial = this.table.door.enter(visitor);
    if (denial) throw new ServerError(JOIN_FAILURES[denial.failure], denial.message);
    this.welcome(client);
  }

  override onDrop(client: TableClient): void {
    this.part(client);
    const seconds = RECONNECT_SECONDS[client.auth?.watch ? "watcher" : "player"];
    // When the wait is refused or runs out, Colyseus goes on to onLeave.
    if (this.table.door.drop(client.sessionId)) this.allowReconnection(client, seconds).catch(() => {});
    this.table.update();
  }

  override onReconnect(client: TableClient): void {
    if (this.table.door.reconnect(client.sessionId)) this.welcome(client);
    else client.leave(CloseCode.FAILED_TO_RECONNECT, "This connection no longer has a place at the table.");
  }

  override onLeave(client: TableClient, closeCode?: number): void {
    this.part(client);
    this.table.door.leave(client.sessionId, closeCode === CloseCode.CONSENTED);
    this.table.update();
  }

  override onBeforeShutdown(): void {
    this.tellAll("restarting", RESTARTING);
    // The table is free before its players go looking for it. If that fails, it is free once this node has left.
    void this.table
      .stop()
      .then(() => this.lease.release().catch(() => {}))
      .then(() => this.disconnect(CloseCode.SERVER_SHUTDOWN));
  }

  override disconnect(closeCode?: number): Promise<unknown> {
    cancelReservations(this);
    return super.disconnect(closeCode);
  }

  override async onDispose(): Promise<void> {
    if (this.rooms?.delete(this)) this.services.log.debug({ table: this.roomId }, "Let go of a table");
    await this.table?.stop();
  }

  override onUncaughtException(error: Error, hook: string): void {
    // Colyseus hands these on to the caller.
    if (hook === "onCreate" || error.cause instanceof ServerError) return;
    this.services.log.error({ table: this.roomId, hook, err: error.cause }, "A room's handler threw");
  }

  sync(events: readonly GameTypes["event"][] = []): void {
    const { table } = this;
    this.sendQueuedHands();
    this.synced.fill(table, (sessionId) => this.connections.get(sessionId)?.quality ?? "good");
    for (const client of this.clients) {
      const seat = table.seats.ofSession(client.sessionId);
      if (seat !== NOBODY && table.play && client.view && !this.revealedTo.has(client)) {
        this.revealedTo.add(client);
        this.synced.reveal(seat, client.view);
      }
    }
    this.sendPatch(events);
    this.list();
  }

  syncPlay(events: readonly GameTypes["event"][]): void {
    this.sendQueuedHands();
    this.synced.fillPlay(this.table);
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

  expel(sessionId: string, closeCode: number, reason: string): void {
    // After the change in hand is complete, since Colyseus calls onDrop at once.
    queueMicrotask(() => this.kickClient(sessionId, closeCode, reason));
  }

  dismiss(closeCode: number): void {
    if (this.lease.isLost) return;
    if (closeCode === CLOSE_CODES.calledOff) {
      const present = this.table.seats.all.filter(isConnected).map(({ playerId }) => playerId);
      void this.presence.publish(CALLED_OFF_TOPIC, { code: this.roomId, present } satisfies CalledOff);
    }
    void this.disconnect(closeCode);
  }

  /** Another node may have the table. Nothing more is shown from here, and the players are sent to look for it. */
  private standDown(): void {
    void this.table.stop();
    this.tellAll("restarting", RESTARTING);
    // Colyseus refuses to disconnect a room until its onCreate has returned.
    setImmediate(() => this.disconnect(CloseCode.SERVER_SHUTDOWN));
  }

  private welcome(client: TableClient): void {
    client.view = new StateView();
    const connection = new Connection(client, {
      qualityChanged: () => this.table.update(),
      ponged: (roundTripMs) => this.services.metrics.roundTrip.observe(roundTripMs),
      flooded: (reason) => this.kickClient(client.sessionId, CLOSE_CODES.tooManyMessages, reason),
    });
    this.connections.set(client.sessionId, connection);
    this.synced.retime(this.table);
    this.table.update();
  }

  /** What a StateView has queued would double cards, in one patch with a change to the same list. */
  private sendQueuedHands(): void {
    if (this.clients.some(({ view }) => view?.changes.size)) this.broadcastPatch();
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
    const { seats, game } = this.table;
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

  private list(): void {
    const metadata = listingOf(this.table);
    const text = JSON.stringify(metadata);
    if (text === this.listed) return;
    this.listed = text;
    this.setMetadata(metadata).catch((err: unknown) => this.services.log.warn({ err }, "Cannot update the table list"));
  }
}
