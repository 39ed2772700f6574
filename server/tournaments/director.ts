import { setTimeout as sleep } from "node:timers/promises";
import type { Game } from "../../shared/game.ts";
import type { FeatureContext } from "../hosting/feature.ts";
import { removePlayer, stopForTime } from "../hosting/room-calls.ts";
import { now } from "../platform/clock.ts";
import type { Lease } from "../platform/db/lease.ts";
import { LeaseWriter } from "../platform/db/lease-writer.ts";
import type { Arena } from "./arena.ts";
import type { Wish } from "./commands.ts";
import type { Entrant } from "./entrant.ts";
import { saveEntrants, saveProgress } from "./queries.ts";
import type { RosterChanges } from "./roster.ts";
import { loadSettledSeats, openSeats } from "./seats.ts";

const STEP_MS = 500;
/** Between steps while there is more to do. With the next, it seats a large field in waves that hold up no race. */
const BUSY_STEP_MS = 50;
const TABLES_PER_STEP = 5;
/** A longer gap between steps is an outage or a stall, and is not taken off the clock. */
const LONGEST_STEP_MS = 2000;
/** What a restart may give back of the clock. A tournament that waits writes too, which is how it finds its lease lost. */
const SAVE_EVERY_MS = 1000;
const REPEAT_ORDERS_EVERY_MS = 2000;

/** What a running tournament needs from whatever holds its sockets. */
export interface Stage {
  isConnected(playerId: string): boolean;
  /** Whether that entrant has been sent `matched` for their table. */
  wasCalled(entrant: Entrant): boolean;
  /** After each step, when all that the arena holds has been stored. */
  show(changes: RosterChanges): void;
  healthChanged(): void;
  /** This node can run it no longer. */
  standDown(): void;
}

/** All of its progress but the ticking of the clock. None of this may be shown before it is stored. */
function milestoneOf({ progress, remainingMs, isPastOvertime }: Arena): string {
  return [progress.phase, progress.isLocked, remainingMs === 0, isPastOvertime].join();
}

/**
 * Runs one tournament, a step at a time. A step reads what its tables have settled, makes the changes that were asked
 * for, moves the clock, seats players, and stores all that in one transaction before any of it is shown.
 */
export class Director {
  private readonly writer: LeaseWriter;
  private readonly finished: Promise<void>;
  private readonly asked: (() => void)[] = [];
  /** Each player's latest, so that no outage can make them pile up. */
  private readonly wishes = new Map<string, { readonly wish: Wish }>();
  /** Those who wait to hear that their change is stored. */
  private readonly waiting: ((isStored: boolean) => void)[] = [];
  private idling = new AbortController();
  private savedMilestone: string;
  private savedAt = now();
  private steppedAt = now();
  private orderedAt = 0;
  private cannotRead = false;
  private isStopped = false;

  constructor(
    private readonly arena: Arena,
    private readonly game: Game,
    private readonly lease: Lease,
    private readonly context: FeatureContext,
    private readonly stage: Stage,
  ) {
    this.savedMilestone = milestoneOf(arena);
    const onHealthChange = (): void => stage.healthChanged();
    this.writer = new LeaseWriter(lease, context.services.log, onHealthChange, (error) => this.fail(error));
    lease.onLost = () => this.giveUp();
    this.finished = this.run().catch((error: unknown) => this.fail(error));
  }

  get isPaused(): boolean {
    return this.writer.isFailing || this.cannotRead;
  }

  /** Without Redis it still stores and answers, but can seat nobody. */
  get isClockStopped(): boolean {
    return this.isPaused || !this.context.cluster.isConnected;
  }

  /** Runs a change in the next step. Resolves with whether it was stored. */
  change(run: () => void): Promise<boolean> {
    if (this.isStopped) return Promise.resolve(false);
    this.asked.push(run);
    this.hurry();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  wish(playerId: string, wish: Wish): void {
    this.wishes.set(playerId, { wish });
    // Or a `ready` that should be ignored could be taken for one that followed the result.
    if (this.arena.roster.find(playerId)?.table) this.hurry();
  }

  /** Brings the next step forward. */
  hurry(): void {
    this.idling.abort();
  }

  /** Leaves the tournament stored as it is, and free for any node. */
  async stop(): Promise<void> {
    this.isStopped = true;
    this.hurry();
    await this.writer.stop();
    await this.finished;
    for (const answer of this.waiting.splice(0)) answer(false);
    await this.lease.release().catch(() => {});
  }

  private async run(): Promise<void> {
    for (let isBusy = true; !this.isStopped; ) {
      await sleep(BUSY_STEP_MS);
      const { signal } = this.idling;
      if (!isBusy) await sleep(STEP_MS - BUSY_STEP_MS, undefined, { signal }).catch(() => {});
      this.idling = new AbortController();
      if (!this.isStopped) isBusy = await this.step();
    }
  }

  /** Resolves with whether more players may be waiting for a table. */
  private async step(): Promise<boolean> {
    const { arena, stage } = this;
    // Only what was asked before the reading: a `ready` that follows a result must find that result counted.
    const [count, wishes] = [this.asked.length, new Map(this.wishes)];
    const wasRunning = arena.progress.phase === "playing" && !this.isClockStopped;
    const passedMs = wasRunning ? Math.min(now() - this.steppedAt, LONGEST_STEP_MS) : 0;
    this.steppedAt = now();
    if (!(await this.countSettledSeats())) return false;
    for (const [playerId, sent] of wishes) {
      arena.roster[sent.wish](playerId);
      if (this.wishes.get(playerId) === sent) this.wishes.delete(playerId);
    }
    for (const run of this.asked.splice(0, count)) run();
    arena.advance(passedMs);

    const seated = await this.chooseTables();
    const { changes, opened } = await this.save(seated);
    if (this.isStopped) return false;
    stage.show(changes);
    for (const answer of this.waiting.splice(0, count)) answer(true);
    for (const table of opened)
      this.context.tables.openOnBestNode(table).catch((err: unknown) => this.warn(table, err));
    this.orderTables();
    return seated.length === TABLES_PER_STEP;
  }

  private async countSettledSeats(): Promise<boolean> {
    const { roster, setup } = this.arena;
    const reading =
      roster.all.some(({ table }) => table) && loadSettledSeats(this.context.services.store.db, setup.code);
    const seats = await (reading ? reading.catch(() => undefined) : []);
    this.cannotRead = !seats;
    this.stage.healthChanged();
    for (const seat of seats ?? []) {
      const entrant = roster.find(seat.playerId);
      // Its node may have died between storing a table and telling its players.
      const isExcused = seat.outcome === "absent" && entrant && !this.stage.wasCalled(entrant);
      roster.settle(isExcused ? { ...seat, outcome: "called-off" } : seat);
    }
    return !this.cannotRead;
  }

  private async chooseTables(): Promise<Entrant[][]> {
    const { tables, cluster } = this.context;
    const chosen: Entrant[][] = [];
    for (const players of this.arena.nextTables((playerId) => this.stage.isConnected(playerId))) {
      if (chosen.push(players) === TABLES_PER_STEP) break;
    }
    const hasSpace = chosen.length > 0 && cluster.isConnected && (await tables.placement.hasSpace().catch(() => false));
    return hasSpace ? chosen : [];
  }

  /** A table is stored together with its players' being at it, so that nobody is ever paired twice. */
  private async save(seated: readonly Entrant[][]): Promise<{ changes: RosterChanges; opened: string[] }> {
    const { roster, setup, progress } = this.arena;
    const earlier = roster.takeChanges();
    const opened: string[] = [];
    let changes = earlier;
    const milestone = milestoneOf(this.arena);
    const isDue =
      milestone !== this.savedMilestone || (progress.phase !== "over" && now() >= this.savedAt + SAVE_EVERY_MS);
    if (!isDue && seated.length + earlier.changed.length + earlier.gone.length === 0) return { changes, opened };

    // This may run more than once, and each time it draws the tables' codes anew.
    await this.writer.write(async (db) => {
      for (const [index, players] of seated.entries()) {
        opened[index] = await openSeats(db, this.game, setup, players);
        roster.seat(players, opened[index]);
      }
      const changed = [...earlier.changed, ...roster.takeChanges().changed];
      changes = { ...earlier, changed: [...new Map(changed.map((each) => [each.playerId, each])).values()] };
      await saveEntrants(db, setup.code, changes);
      await saveProgress(db, setup.code, progress, roster.ranking.standings.length);
    });
    this.savedMilestone = milestone;
    this.savedAt = now();
    return { changes, opened };
  }

  /** An order is repeated until its table has settled the seats, since that table's node may die before it can. */
  private orderTables(): void {
    const { roster, isPastOvertime } = this.arena;
    const due = roster.all.filter(({ table, isRemoved }) => table && (isRemoved || isPastOvertime));
    if (due.length === 0 || now() < this.orderedAt + REPEAT_ORDERS_EVERY_MS) return;
    this.orderedAt = now();
    for (const table of new Set(due.flatMap(({ table }) => table ?? []))) {
      const removed = due.filter((entrant) => entrant.table === table && entrant.isRemoved);
      this.order(table, removed, isPastOvertime).catch((err: unknown) => this.warn(table, err));
    }
  }

  private async order(table: string, removed: readonly Entrant[], mustStop: boolean): Promise<void> {
    const room = await this.context.tables.openIfAble(table);
    if (!room) return;
    for (const { playerId } of removed) await removePlayer(room, playerId);
    if (mustStop) await stopForTime(room);
  }

  private warn(table: string, err: unknown): void {
    if (!this.isStopped) this.context.services.log.warn({ table, err }, "Cannot reach a tournament's table yet");
  }

  private fail(err: unknown): void {
    const tournament = this.lease.code;
    this.context.services.log.error({ tournament, err }, "A tournament failed, and goes on as it was last stored");
    this.giveUp();
  }

  private giveUp(): void {
    this.isStopped = true;
    this.stage.standDown();
  }
}
