import type { Action } from "../../shared/actions.ts";
import type { Seat } from "../../shared/seats.ts";
import { stalls } from "../platform/stalls.ts";
import { isMove, isWin } from "./action-kinds.ts";
import type { PlayHost } from "./host.ts";
import type { Timing } from "./pace.ts";

/** For a newcomer's page to load, and for them to look at the cards, before their turn clock runs. */
export const FIRST_LOOK_MS = 8000;

/** When the next move of one match may come, and when it is overdue. Times are on the match's clock. */
export class Pacing {
  /** No move is made before this time. */
  movesFrom = 0;
  botsFrom = 0;
  throttledUntil = 0;
  private lastChance: { readonly from: number; readonly until: number } | undefined;
  /** By seat. */
  private readonly looksUntil: number[] = [];

  constructor(
    private readonly timing: Timing,
    private readonly isPaced: boolean,
    private readonly host: Pick<PlayHost, "delaysMs" | "throttle" | "turnMsOf">,
  ) {}

  /** Undefined unless a last chance is open. */
  get lapsesAt(): number | undefined {
    return this.lastChance && this.lastChance.until + stalls.since(this.lastChance.from);
  }

  /** For a player who was asked to move at `askedAt`. */
  timesOutAt(seat: Seat, askedAt: number): number {
    const from = Math.max(askedAt, this.movesFrom, this.lastChance?.until ?? 0, this.looksUntil[seat] ?? 0);
    return from + this.host.turnMsOf(seat) + stalls.since(from);
  }

  /** The table is uncovered, at the deal or after a pause. */
  restart(time: number, isDeal: boolean): void {
    this.movesFrom = isDeal ? time : time + this.showMs;
    this.botsFrom = time + this.timing.dealMs;
    this.lastChance = undefined;
  }

  noteShown(action: Action, time: number): void {
    if (isMove(action)) this.movesFrom = time + this.showMs;
    if (isWin(action)) this.movesFrom = time + this.timing.afterWinMs;
    this.throttledUntil = this.host.throttle();
    // However a last chance ends, the next player's clock starts only then.
    this.movesFrom = Math.max(this.movesFrom, this.throttledUntil, this.lastChance ? time : 0);
  }

  noteNewcomer(seat: Seat, time: number): void {
    this.looksUntil[seat] = time + FIRST_LOOK_MS;
  }

  /** With the longest allowance, so that the farthest player gets the whole of the wait too. */
  openLastChance(time: number, allowanceMs: number): void {
    this.lastChance ??= { from: time, until: time + Math.max(this.timing.lastChanceMs, this.showMs) + allowanceMs };
  }

  closeLastChance(): void {
    this.lastChance = undefined;
  }

  /** With the largest delay, so that the slowest has time to look, and a claim that is waiting holds no flip up. */
  private get showMs(): number {
    return this.isPaced ? this.timing.showMs + Math.max(0, ...this.host.delaysMs) : 0;
  }
}
