import { type Client, CloseCode, Room } from "@colyseus/core";
import type { DailyMessages } from "../../shared/daily.ts";
import { numba } from "../../shared/games/numba/index.ts";
import type { NumbaEvent } from "../../shared/games/numba/types.ts";
import { describeProblem, messageSchemas } from "../../shared/protocol.ts";
import { malformed, type Refusal } from "../../shared/refusal.ts";
import { CLOSE_CODES, type VerdictClaim } from "../../shared/table.ts";
import { Connection } from "../hosting/connection.ts";
import { SyncedState } from "../hosting/synced-state.ts";
import { NO_TIMED_PATCHES, RESTARTING } from "../hosting/table-room.ts";
import { type Link, NO_DELAY } from "../match/claims/link.ts";
import { cancelReservations, guardFrames } from "../platform/colyseus-internals.ts";
import { OrderedWriter } from "../platform/db/ordered-writer.ts";
import type { Services } from "../platform/services.ts";
import { RESERVATION_MS } from "../table/door.ts";
import type { Visitor } from "../table/people.ts";
import { numberOf } from "./days.ts";
import { progressOf, type StoredScore } from "./fair-play.ts";
import { type RaiseFlag, type RunRow, saveScore, scoreOf } from "./queries.ts";
import { PLAYER, Run, type RunHost, type RunTiming } from "./run.ts";
import { snapshotOf } from "./snapshot.ts";

/** How long a finished run stays on show. */
const LINGER_MS = 15_000;

export interface DailyRules {
  readonly timing: RunTiming;
  readonly raiseFlag: RaiseFlag;
}

/** All come from the server. */
export interface DailyRoomOptions extends DailyRules {
  readonly row: RunRow;
  readonly visitor: Visitor;
  readonly services: Services;
  /** The room is in here, under its player's id, until all that it had to write is written. */
  readonly rooms: Map<string, DailyRoom>;
  readonly freeSpace: () => void;
}

/** Connects one socket to a Run. Every join gets a room of its own, which ends with that socket. */
export class DailyRoom extends Room implements RunHost {
  override autoDispose = false;
  override patchRate = NO_TIMED_PATCHES;
  override seatReservationTimeout = RESERVATION_MS / 1000;
  private readonly synced = new SyncedState(numba);
  // All three are set in onCreate, which Colyseus calls before anything else.
  private options!: DailyRoomOptions;
  private run!: Run;
  private writer!: OrderedWriter;
  private connection: Connection | undefined;
  private closeTimer: NodeJS.Timeout | undefined;

  override onCreate(options: DailyRoomOptions): void {
    const { row, timing, services, rooms } = options;
    this.options = options;
    this.run = new Run({ number: numberOf(row.date), secret: services.newSecret(), score: scoreOf(row), timing }, this);
    this.writer = new OrderedWriter(
      this.roomId,
      services.log,
      () => this.writer.isFailing && this.run.pause(),
      (error) => this.fail(error),
    );
    this.state = this.synced.root;
    this.onMessage("*", (_client, type, payload) => {
      const refusal = this.receive(type, payload);
      if (refusal) this.tell("refused", refusal);
    });
    guardFrames(this);
    rooms.set(row.player_id, this);
    this.closeAfter(RESERVATION_MS);
  }

  override onJoin(client: Client): void {
    clearTimeout(this.closeTimer);
    this.connection = new Connection(client, this.options.services.messages, {
      ponged: (roundTripMs) => this.options.services.metrics.roundTrip.observe(roundTripMs),
      flooded: (reason) => client.leave(CLOSE_CODES.tooManyMessages, reason),
    });
    this.run.start();
    this.scored();
  }

  override onLeave(): void {
    void this.close(CLOSE_CODES.tableClosed);
  }

  override onBeforeShutdown(): void {
    this.standDown();
  }

  /** Whoever calls this, the player is not to blame. */
  override disconnect(closeCode?: number): Promise<unknown> {
    this.run.stop();
    cancelReservations(this);
    return super.disconnect(closeCode);
  }

  override async onDispose(): Promise<void> {
    clearTimeout(this.closeTimer);
    await this.writer.stop();
    this.letGo();
  }

  override onUncaughtException(error: Error, hook: string): void {
    this.options.services.log.error({ hook, err: error.cause }, "A daily run's handler threw");
  }

  /** Whether the run is being played on a page other than this one. */
  isInUseBeside({ page }: Visitor): boolean {
    return this.clients.length > 0 && page !== this.options.visitor.page;
  }

  /** As if the player had left. Resolves once the stored score is all that this room will make it. */
  async close(closeCode: number): Promise<void> {
    this.run.abandon();
    await this.writer.drain();
    this.letGo();
    void this.disconnect(closeCode);
  }

  /** It shows with the next card. */
  rename(name: string): void {
    this.options = { ...this.options, visitor: { ...this.options.visitor, name } };
  }

  get link(): Link {
    return this.connection?.link ?? NO_DELAY;
  }

  save(score: StoredScore): Promise<void> {
    const { services, row, raiseFlag } = this.options;
    return this.writer.enqueue(async () => {
      let isHeld = true;
      await services.store.commit(async (db) => {
        isHeld = await saveScore(db, row, score, raiseFlag);
      });
      if (!isHeld) this.standDown();
    });
  }

  show(events: readonly NumbaEvent[]): void {
    this.synced.assign(snapshotOf(this.run, this.options.visitor, this.connection?.quality ?? "good"));
    this.connection?.gather();
    try {
      if (events.length > 0) this.tell("events", events);
      this.broadcastPatch();
    } finally {
      this.connection?.release();
    }
  }

  scored(): void {
    this.tell("progress", progressOf(this.options.row.date, this.run.score));
    if (this.run.phase === "over") this.closeAfter(LINGER_MS);
  }

  verdict(claim: VerdictClaim): void {
    this.tell("verdict", { claims: [claim] });
  }

  fail(error: unknown): void {
    this.options.services.log.error({ err: error }, "A daily run failed, and is left as it was last stored");
    void this.disconnect(CLOSE_CODES.tableClosed);
  }

  private receive(type: string | number, payload: unknown): Refusal | undefined {
    if (type !== "claim" && type !== "painted") return malformed("Unknown message. Send one of: claim, painted.");
    const { data: message, error } = messageSchemas[type].safeParse(payload);
    if (error) return malformed(`${type}: ${describeProblem(error)}`);
    if (message.version > this.run.version) return malformed(`version: the table is only at ${this.run.version}`);
    if (type === "claim") {
      const refusal = this.run.claim(message);
      if (!refusal) this.tell("shout", { seat: PLAYER });
      return refusal;
    }
    const sentAt = this.run.sentAt(message.version);
    if (sentAt !== undefined) this.connection?.painted(sentAt);
    return undefined;
  }

  private tell<Type extends keyof DailyMessages>(type: Type, message: DailyMessages[Type]): void {
    for (const client of this.clients) client.send<string>(type, message);
  }

  /** This node is stopping, or another has the run. The player is sent to look for it again. */
  private standDown(): void {
    this.tell("restarting", RESTARTING);
    void this.disconnect(CloseCode.SERVER_SHUTDOWN);
  }

  private closeAfter(delayMs: number): void {
    this.closeTimer = setTimeout(() => this.close(CLOSE_CODES.tableClosed), delayMs);
  }

  private letGo(): void {
    const { rooms, row, freeSpace } = this.options;
    if (rooms.get(row.player_id) === this) rooms.delete(row.player_id);
    freeSpace();
  }
}
