import type { Action } from "../../shared/actions.ts";
import type { Concession } from "../../shared/ending.ts";
import { type GameTypes, viewOf } from "../../shared/game.ts";
import { type Advance, applyAction, isOver, type Match } from "../../shared/match.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Seat } from "../../shared/seats.ts";
import type { TableOptions } from "../../shared/table.ts";
import { endCauseOf } from "../../shared/verify.ts";
import { Alarm, type Due, NEVER } from "../platform/clock.ts";
import { isMove, isWin } from "./action-kinds.ts";
import { BotSeats } from "./bot-seats.ts";
import type { Claim, JudgedClaim } from "./claims/arbiter.ts";
import { type Link, NO_DELAY } from "./claims/link.ts";
import { MatchClaims } from "./claims/match-claims.ts";
import type { PlayHost } from "./host.ts";
import { MatchClock } from "./match-clock.ts";
import { OpenStep } from "./open-step.ts";
import { TIMINGS } from "./pace.ts";
import { Pacing } from "./pacing.ts";

/** Over four hours of Numba at a flip every 1.5 s. It bounds what storing, restoring and serving one match can cost. */
export const MAX_ACTIONS = 10_000;

const STALE_MOVE = refuse("stale", "move-overtaken");

/** One match in real time. It takes one action at a time, and saves each before it shows it. */
export class Play {
  private readonly clock = new MatchClock();
  private readonly alarm = new Alarm(
    () => this.clock.schedule(this.agenda(), this.pacing.throttledUntil),
    (error) => this.host.fail(error),
  );
  private readonly pacing: Pacing;
  private readonly claims: MatchClaims;
  private readonly bots: BotSeats;
  private step: OpenStep;
  /** The match after the action that is being saved. */
  private saving: Match | undefined;
  private isDisposed = false;
  private conceding: { readonly seat: Seat; readonly cause: Concession } | undefined;
  private isOutOfTime = false;
  private shownAt = 0;
  isRunning = false;

  constructor(
    /** As last shown. */
    public match: Match,
    private readonly firstVersion: number,
    options: TableOptions,
    private readonly host: PlayHost,
  ) {
    const timing = TIMINGS[options.pace];
    this.pacing = new Pacing(timing, match.game.paced, host);
    this.claims = new MatchClaims(this, host);
    this.bots = new BotSeats(options, timing, (seat) => host.driverOf(seat));
    this.step = new OpenStep(this.version, match.state, this.clock.now());
  }

  get version(): number {
    return this.firstVersion + this.match.actionCount;
  }

  /** With the action that is being saved, which nothing can take back. */
  get latest(): Match {
    return this.saving ?? this.match;
  }

  get isSkipped(): boolean {
    return this.clock.isSkipping;
  }

  /** When the turn clock will move for the player on turn. */
  get timesOutAt(): number {
    const { turn } = this.match.state;
    if (!this.isRunning || this.host.driverOf(turn) !== "player") return NEVER;
    return this.pacing.timesOutAt(turn, this.step.openedAt);
  }

  /** Uncovers the table, at the deal or after a pause. */
  run(): void {
    const time = this.clock.now();
    const isDeal = this.match.actionCount === 0;
    this.isRunning = true;
    this.step.openedAt = time;
    this.pacing.restart(time, isDeal);
    this.timeLastChance(time);
    this.claims.open(time, isDeal);
    this.bots.reconsiderClaims(this.match, "pause", time);
  }

  /** Claims that have already arrived are still settled, and so are those that arrive within `graceMs`. */
  pause(graceMs = 0): void {
    if (this.isRunning) this.claims.giveGraceUntil(this.clock.now() + graceMs);
    this.isRunning = false;
    this.step.held = undefined;
    this.bots.claimTimes.clear();
  }

  /** Whether a claim that was on its way when the match was paused may still arrive from this seat. */
  isInGraceFor(seat: Seat): boolean {
    return this.claims.isInGrace(seat, this.clock.now());
  }

  holdBack(seat: Seat, forMs: number): void {
    this.claims.arbiter.holdBack(seat, this.clock.now() + forMs);
  }

  /** Does what is due. Its table calls this after each change, since who is connected or drives a seat may differ. */
  proceed(): void {
    this.alarm.check();
  }

  dispose(): void {
    this.isDisposed = true;
    this.alarm.stop();
  }

  /** When the seat was sent the showing that has this version, unless that is long past. */
  sentAt(seat: Seat, version: number): number | undefined {
    return this.claims.arbiter.sentAt(seat, version);
  }

  rejoined(seat: Seat): void {
    this.claims.arbiter.rejoined(seat);
  }

  /** A person takes the seat over from its bot. */
  handOver(seat: Seat): void {
    this.claims.handOver(seat);
    this.bots.dismiss(seat);
    this.pacing.noteNewcomer(seat, this.clock.now());
  }

  resign(seat: Seat, cause: Concession): void {
    this.conceding ??= { seat, cause };
  }

  /** Ends the match as it stands, paused or not, once any claim that is waiting has been settled. */
  stopForTime(): void {
    this.isOutOfTime = true;
  }

  /** For good: it is over within moments, so whoever comes back meanwhile only sees the result. */
  skip(): void {
    this.clock.isSkipping = true;
  }

  move(seat: Seat, version: number, move: GameTypes["move"]): Refusal | undefined {
    if (this.clock.isSkipping || !this.step.isAnsweredBy(this.match.game, version, move)) return STALE_MOVE;
    if (seat !== this.match.state.turn) {
      return refuse("not-your-turn", "other-turn", `It is ${this.host.nameOf(this.match.state.turn)}'s turn.`);
    }
    if (this.step.held) return refuse("too-fast", "move-held");
    this.step.held = move;
    this.proceed();
    return undefined;
  }

  claim(claim: Claim, link: Link, arrivedAt: number): Refusal | undefined {
    if (this.clock.isSkipping) return refuse("stale", "claim-overtaken");
    const refusal = this.claims.hear(claim, link, arrivedAt);
    if (!refusal) this.proceed();
    return refusal;
  }

  private agenda(): Due[] {
    if (this.saving) return [];
    const botsClaims: Due[] = [];
    for (const [seat, at] of this.bots.claimTimes) botsClaims.push({ at, run: () => this.claimForBot(seat, at) });
    // Moves and timers wait for a verdict.
    if (this.claims.arbiter.isWaiting) return [...botsClaims, ...this.claims.agenda(() => this.settle())];
    const seat = this.conceding?.seat;
    if (seat !== undefined && !isOver(this.match)) return [{ at: 0, run: () => this.act({ type: "resign", seat }) }];
    if (this.isOutOfTime && !isOver(this.match)) return [{ at: 0, run: () => this.callTime() }];
    return this.isRunning ? [...botsClaims, this.nextAction()] : [];
  }

  private nextAction(): Due {
    if (this.match.actionCount >= MAX_ACTIONS) return { at: 0, run: () => this.callTime() };
    const { lapsesAt, movesFrom, botsFrom } = this.pacing;
    if (lapsesAt !== undefined) return { at: lapsesAt, run: () => this.act({ type: "lapse" }) };
    const { game, state } = this.match;
    const seat = state.turn;
    const { held, openedAt } = this.step;
    if (held) return { at: movesFrom, run: () => this.releaseMove(seat, held) };
    if (this.host.driverOf(seat) === "player") {
      const move = (): GameTypes["move"] => game.timeoutMove(viewOf(game, state, seat));
      return { at: this.timesOutAt, run: () => this.act({ type: "timeout", seat, move: move() }) };
    }
    // A bot that has spotted something shouts before it moves.
    const readyAt = this.bots.claimTimes.has(seat) ? NEVER : openedAt + this.bots.moveAfterMs(this.match);
    return {
      at: Math.max(readyAt, movesFrom, botsFrom),
      run: () => this.act({ type: "move", seat, move: this.bots.chooseMove(this.match) }),
    };
  }

  private callTime(): void {
    const { leavers } = this.host;
    this.act(leavers.length > 0 ? { type: "time", last: [...leavers] } : { type: "time" });
  }

  private claimForBot(seat: Seat, at: number): void {
    this.bots.claimTimes.delete(seat);
    if (this.host.driverOf(seat) === "bot")
      this.claims.hear({ seat, version: this.version }, NO_DELAY, Math.max(at, this.shownAt));
  }

  private releaseMove(seat: Seat, move: GameTypes["move"]): void {
    this.step.held = undefined;
    const action: Action = { type: "move", seat, move };
    const advance = applyAction(this.match, action);
    if (isRefusal(advance)) this.host.refuse(seat, advance);
    else this.commit(action, advance);
  }

  private settle(): void {
    const verdict = this.claims.settle(this.clock.now());
    if (verdict) this.act(verdict.action, verdict.claims);
  }

  /** For the server's own actions, which the rules have no reason to refuse. */
  private act(action: Action, claims: readonly JudgedClaim[] = []): void {
    const advance = applyAction(this.match, action);
    if (isRefusal(advance)) throw new Error(`The rules refused a ${action.type}: ${advance.message}`);
    this.commit(action, advance, claims);
  }

  private commit(action: Action, advance: Advance, claims: readonly JudgedClaim[] = []): void {
    this.saving = advance.match;
    if (isMove(action)) this.step.close();
    const cause = (action.type === "resign" && this.conceding?.cause) || endCauseOf({ actions: [action] });
    this.host
      .save(action, advance.match, claims, cause)
      .then(() => this.publish(action, advance))
      .catch((error: unknown) => this.host.fail(error));
  }

  private publish(action: Action, { match, events }: Advance): void {
    if (this.isDisposed) return;
    const time = this.clock.now();
    const before = this.match;
    this.match = match;
    this.shownAt = time;
    this.pacing.noteShown(action, time);
    this.timeLastChance(time);
    if (isMove(action) || isWin(action) || !this.step.asksTheSameAs(match.state)) {
      this.step = new OpenStep(this.version, match.state, time);
      this.bots.beginStep();
    } else {
      this.step.continueAt(this.version, match.state);
    }
    this.claims.noteShown(action, before, time);
    this.bots.observe(match, events);
    if (isOver(match)) this.pause();
    if (this.isRunning) this.bots.reconsiderClaims(match, isMove(action) ? "move" : "other", time);

    this.host.show(action, match, events);
    if (action.type === "verdict") this.claims.announce(action.claims);
    this.saving = undefined;
    this.proceed();
  }

  private timeLastChance(time: number): void {
    const { game, state } = this.match;
    if (game.lastChance?.isOpen(state)) this.pacing.openLastChance(time, this.claims.longestAllowanceMs);
    else this.pacing.closeLastChance();
  }
}
