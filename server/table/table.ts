import type { GameTypes } from "../../shared/game.ts";
import type { Refusal } from "../../shared/refusal.ts";
import type { Seat } from "../../shared/seats.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import type { Driver } from "../match/bot-seats.ts";
import { Alarm } from "../platform/clock.ts";
import type { Lease } from "../platform/db/lease.ts";
import { LeaseWriter } from "../platform/db/lease-writer.ts";
import type { Services } from "../platform/services.ts";
import type { Audience } from "./audience.ts";
import { handleMessage } from "./commands.ts";
import type { Door } from "./door.ts";
import type { TableMode, TableModeFactory } from "./mode.ts";
import type { People } from "./people.ts";
import type { StoredTable } from "./queries.ts";
import type { Removals } from "./removals.ts";
import type { Seats } from "./seats.ts";
import { TableLog } from "./table-log.ts";
import { type Runner, TableState } from "./table-state.ts";

type Facts =
  "code" | "game" | "kind" | "options" | "phase" | "pauseReason" | "version" | "deadline" | "result" | "isHeld";

/** What can be read of a table at any time. */
export interface TableView extends Readonly<Pick<TableState, Facts>> {
  readonly play: Readonly<Pick<NonNullable<TableState["play"]>, "match">> | undefined;
  readonly dealer: Readonly<Pick<TableState["dealer"], "matchId" | "seedHash">>;
  readonly people: Pick<People, "connected" | "host" | "ofPlayer">;
  readonly seats: Pick<Seats, "all" | "bench" | "names" | "host" | "ofSession">;
  readonly door: Pick<Door, "freeSeats" | "isReturning"> & { readonly watchers: ReadonlySet<string> };
  readonly mode: Pick<TableMode, "listing" | "graceMsOf" | "maxDrawingMs">;
  readonly removals: Pick<Removals, "keptOut" | "isVacated">;
  readonly takeovers: Pick<TableState["takeovers"], "seatsOnOffer">;
  readonly anyoneMayStart: boolean;
  driverOf(seat: Seat): Driver;
  mayStandIn(seat: Seat): boolean;
}

/** What can be reached from outside, and only within a change. */
export type TableControls = Pick<TableState, "door" | "removals" | "retire" | "stopForTime" | "renameGuest">;

/**
 * Runs one table, and knows no sockets. There is one way to change it: `change` runs a function, and then the table
 * draws the consequences, saves, sets its timer and shows the result.
 */
export class Table implements Runner {
  readonly writer: LeaseWriter;
  private readonly state: TableState;
  private readonly alarm = new Alarm(
    () => this.state.agenda().map(({ at, run }) => ({ at, run: () => this.change(run) })),
    (error) => this.fail(error),
  );
  private readonly log: TableLog;
  /** A room syncs one game only. */
  private readonly gameId: string;
  private readonly events: GameTypes["event"][] = [];
  private isChanging = false;
  private isStopped = false;

  constructor(
    stored: StoredTable,
    createMode: TableModeFactory,
    private readonly lease: Lease,
    readonly services: Services,
    readonly audience: Audience,
  ) {
    this.writer = new LeaseWriter(
      lease,
      services.log,
      () => this.refresh(),
      (error) => this.fail(error),
    );
    this.gameId = stored.game.id;
    this.state = new TableState(stored, createMode, this);
    this.log = new TableLog(this.writer, { ...this.state.setup, removals: stored.removals });
  }

  get view(): TableView {
    return this.state;
  }

  /** `events` led to the change, and are sent with it. Changes made within another are shown together with it. */
  change<Result>(run: (table: TableControls) => Result, events: readonly GameTypes["event"][] = []): Result {
    this.events.push(...events);
    if (this.isChanging) return this.apply(run);
    this.isChanging = true;
    try {
      const result = this.apply(run);
      this.publish();
      return result;
    } finally {
      this.isChanging = false;
      for (const { sessionId, closeCode, reason } of this.state.door.expulsions.splice(0)) {
        this.audience.expel(sessionId, closeCode, reason);
      }
    }
  }

  /** A change of something that the table only reads, such as a link's quality. */
  refresh(): void {
    this.change(() => {});
  }

  /** Checks a client's message and carries it out. */
  receive(sessionId: string, type: string | number, payload: unknown): Refusal | undefined {
    return handleMessage(this.state, sessionId, type, payload);
  }

  /** Leaves the table stored as it is, to be restored. Resolves when nothing is being written any more. */
  stop(): Promise<void> {
    this.isStopped = true;
    this.alarm.stop();
    this.state.dealer.dispose();
    return this.writer.stop();
  }

  /** Pauses the table for as long as the database is away, even if it has nothing to save. */
  checkStorage(): void {
    if (!this.isStopped && !this.writer.isFailing) this.log.probe();
  }

  /** A fault in one table must not reach the others. */
  fail(error: unknown): void {
    this.services.log.error({ table: this.state.code, err: error }, "A table failed, and has been set aside");
    this.end(CLOSE_CODES.tableClosed, String(error));
  }

  private apply<Result>(run: (table: TableControls) => Result): Result {
    const result = run(this.state);
    if (this.isStopped || this.state.isClosed) return result;
    this.state.reconcile();
    this.log.save(this.state.setup);
    return result;
  }

  private publish(): void {
    const { state } = this;
    if (state.game.id !== this.gameId && !this.isStopped) {
      void this.stop();
      this.audience.reopen();
    }
    this.alarm.check();
    if (!state.isClosed) state.play?.proceed();
    const events = this.events.splice(0);
    if (!this.isStopped) this.audience.sync(events);
    if (state.closeCode !== undefined) this.end(state.closeCode);
  }

  private end(closeCode: number, problem?: string): void {
    if (this.isStopped) return;
    this.state.close(closeCode);
    if (problem === undefined) this.log.close(this.state.mode);
    else this.log.setAside(problem);
    void this.stop().then(() => {
      // Whoever has the lease now decides what becomes of the table.
      if (this.lease.isLost) return;
      this.state.mode.closed?.(closeCode);
      this.audience.dismiss(closeCode);
    });
  }
}
