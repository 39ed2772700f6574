// The Audience of a table whose people are the clients of a TableRoom. The Table calls it after each change and move.
import type { Client, Room } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import type { Game, GameTypes } from "../../shared/game.ts";
import { NOBODY, type Seat } from "../../shared/seats.ts";
import { CLOSE_CODES, type ServerMessages } from "../../shared/table.ts";
import type { Answerer } from "../match/claims/latency-meter.ts";
import type { Link } from "../match/claims/link.ts";
import type { Services } from "../platform/services.ts";
import type { Audience } from "../table/audience.ts";
import type { Visitor } from "../table/people.ts";
import type { Table, TableView } from "../table/table.ts";
import { Connection, type ConnectionListener } from "./connection.ts";
import type { ProxyWatch } from "./proxy-watch.ts";
import { SyncedState } from "./synced-state.ts";

export type TableClient = Client<{ auth: Visitor }>;

type Events = readonly GameTypes["event"][];

/** What the audience needs from its room. */
export interface AudienceRoom
  extends Pick<Room<{ client: TableClient }>, "clients" | "broadcast" | "broadcastPatch" | "kickClient" | "disconnect">,
    Pick<Audience, "expel" | "reopen"> {
  readonly table: Table;
  /** Tells the index of tables how this one now stands. */
  list(): void;
}

export class TableAudience implements Audience, ConnectionListener {
  readonly synced: SyncedState;
  private readonly connections = new Map<string, Connection>();
  private readonly revealedTo = new WeakMap<TableClient, Seat>();

  constructor(
    private readonly room: AudienceRoom,
    game: Game,
    private readonly services: Pick<Services, "messages" | "metrics">,
    private readonly proxyWatch: ProxyWatch,
  ) {
    this.synced = new SyncedState(game);
  }

  welcome(client: TableClient): undefined {
    if (this.synced.hasPrivateFields) client.view = new StateView();
    const { maxDrawingMs } = this.room.table.view.mode;
    this.connections.set(client.sessionId, new Connection(client, this.services.messages, this, maxDrawingMs));
    this.synced.retime();
  }

  part(client: TableClient): void {
    this.connections.delete(client.sessionId);
    client.view?.dispose();
  }

  sync(events: Events = []): void {
    const { view } = this.room.table;
    this.sendQueuedHands();
    this.synced.fill(view, (sessionId) => this.connections.get(sessionId)?.quality ?? "good");
    for (const client of this.room.clients) this.showOwnCards(client, view);
    this.sendPatch(view, events);
    this.room.list();
  }

  syncPlay(events: Events): void {
    const { view } = this.room.table;
    this.sendQueuedHands();
    this.synced.fillPlay(view);
    this.sendPatch(view, events);
  }

  tellAll<Type extends keyof ServerMessages>(type: Type, message: ServerMessages[Type]): void {
    this.room.broadcast<string>(type, message);
  }

  tell<Type extends keyof ServerMessages>(sessionId: string, type: Type, message: ServerMessages[Type]): void {
    this.room.clients.get(sessionId)?.send<string>(type, message);
  }

  linkOf(sessionId: string): Link | undefined {
    return this.connections.get(sessionId)?.link;
  }

  painted(sessionId: string, sentAt: number): void {
    this.connections.get(sessionId)?.painted(sentAt);
  }

  expel(sessionId: string, closeCode: number, reason: string): void {
    this.room.expel(sessionId, closeCode, reason);
  }

  reopen(): void {
    this.room.reopen();
  }

  dismiss(closeCode: number): void {
    void this.room.disconnect(closeCode);
  }

  qualityChanged(): void {
    this.room.table.refresh();
  }

  ponged(roundTripMs: number): void {
    this.services.metrics.roundTrip.observe(roundTripMs);
  }

  answered(answerer: Answerer, peer: string, { auth, sessionId }: Client): void {
    this.proxyWatch.note(answerer, peer, auth?.playerId || sessionId);
  }

  flooded(reason: string, { sessionId }: Client): void {
    this.room.kickClient(sessionId, CLOSE_CODES.tooManyMessages, reason);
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
    if (this.synced.hasPrivateFields && this.room.clients.some(({ view }) => view?.changes.size))
      this.room.broadcastPatch();
  }

  /** Each client's events and patch leave in one write. */
  private sendPatch(view: TableView, events: Events): void {
    for (const connection of this.connections.values()) connection.gather();
    try {
      if (events.length > 0) this.sendEvents(view, events);
      this.room.broadcastPatch();
    } finally {
      for (const connection of this.connections.values()) connection.release();
    }
  }

  private sendEvents({ seats, game }: TableView, events: Events): void {
    // Events that keep nothing from a watcher are the same for all, and so are encoded once.
    if (events.every((event) => game.viewEvent(event, "watcher") === event)) {
      this.tellAll("events", events);
      return;
    }
    for (const client of this.room.clients) {
      const seat = seats.ofSession(client.sessionId);
      const told = events.map((event) => game.viewEvent(event, seat === NOBODY ? "watcher" : seat));
      client.send("events", told);
    }
  }
}
