import type { Action, SettledClaim } from "../../shared/actions.ts";
import type { Concession, EndCause } from "../../shared/ending.ts";
import { type GameTypes, type Sight, viewOf } from "../../shared/game.ts";
import { range } from "../../shared/lists.ts";
import { type Advance, applyAction, isOver, type Match } from "../../shared/match.ts";
import { createRandom } from "../../shared/random.ts";
import { illegal, isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Seat } from "../../shared/seats.ts";
import type { TableOptions, VerdictClaim } from "../../shared/table.ts";
import { endCauseOf } from "../../shared/verify.ts";
import { Alarm, type Due, NEVER } from "../platform/clock.ts";
import { stalls } from "../platform/stalls.ts";
import { BotSeats, type Driver } from "./bot-seats.ts";
import { Arbiter, type Claim, type JudgedClaim, type Rival } from "./claims/arbiter.ts";
import { type Link, NO_DELAY } from "./claims/link.ts";
import { MatchClock } from "./match-clock.ts";
import { OpenStep } from "./open-step.ts";
import { TIMINGS, type Timing } from "./pace.ts";

/** What a match in play needs from its table. */
export interface PlayHost {
  nameOf(seat: Seat): string;
  driverOf(seat: Seat): Driver;
  /** How long the turn clock gives the seat. NEVER without one. */
  turnMsOf(seat: Seat): number;
  /** Counts an action, and returns the time before which no move may follow it. */
  throttle(): number;
  /** The seats whose players have gone. */
  readonly leavers: readonly Seat[];
  /** Each seat's handicap. */
  readonly delaysMs: readonly number[];
  /** Undefined while no connection holds the seat. */
  linkOf(seat: Seat): Link | undefined;
  /** Resolves once the action is committed, however long that takes. `cause` counts if it ends the match. */
  save(action: Action, after: Match, claims: readonly JudgedClaim[], cause: EndCause): Promise<void>;
  /** Claims that came just after the verdict with this sequence number. */
  saveLateClaims(sequence: number, claims: readonly JudgedClaim[]): void;
  show(action: Action, after: Match, events: readonly GameTypes["event"][]): void;
  shout(seat: Seat): void;
  verdict(claims: readonly VerdictClaim[]): void;
  refuse(seat: Seat, refusal: Refusal): void;
  fail(error: unknown): void;
}

/** Over four hours of Numba at a flip every 1.5 s. It bounds what storing, restoring and serving one match can cost. */
export const MAX_ACTIONS = 10_000;

/** For a newcomer's page to load, and for them to look at the cards, before their turn clock runs. */
export const FIRST_LOOK_MS = 8000;

const STALE_MOVE = refuse("stale", "move-overtaken");

/** One match in real time. It takes one action at a time, and saves each before it shows it. */
export class Play {
  private readonly clock = new MatchClock();
  private readonly alarm = new Alarm(
    () => this.clock.schedule(this.agenda(), this.throttledUntil),
    (error) => this.host.fail(error),
  );
  private readonly arbiter: Arbiter;
  private readonly bots: BotSeats;
  private readonly timing: Timing;
  private step: OpenStep;
  /** The match after the action that is being saved. */
  private saving: Match | undefined;
  private isDisposed = false;
  private conceding: { readonly seat: Seat; readonly cause: Concession } | undefined;
  private isOutOfTime = false;
  /** The pace allows no move before this time. */
  private movesFrom = 0;
  private botsFrom = 0;
  private throttledUntil = 0;
  /** When each delayed claim that is waiting will be heard. Sooner, and it would tell the others of the hit. */
  private readonly heldShouts = new Map<Seat, number>();
  private readonly claimsUntil = new Map<Seat, number>();
  private readonly looksUntil = new Map<Seat, number>();
  private shownAt = 0;
  /** Its sequence number in the log. */
  private lastVerdict: number | undefined;
  private lastChanceFrom = 0;
  private lapsesAt: number | undefined;
  isRunning = false;

  constructor(
    /** As last shown. */
    public match: Match,
    private readonly firstVersion: number,
    options: TableOptions,
    private readonly host: PlayHost,
  ) {
    this.timing = TIMINGS[options.pace];
    this.arbiter = new Arbiter(
      (seat, version) => createRandom(this.match.seed, `tie:${version}:${seat}`).fraction(),
      stalls,
      () => host.delaysMs,
    );
    this.bots = new BotSeats(options, this.timing, (seat) => host.driverOf(seat));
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
    const from = Math.max(this.step.openedAt, this.movesFrom, this.lapsesAt ?? 0, this.looksUntil.get(turn) ?? 0);
    return from + this.host.turnMsOf(turn) + stalls.since(from);
  }

  /** Uncovers the table, at the deal or after a pause. */
  run(): void {
    const time = this.clock.now();
    const isFresh = this.match.actionCount === 0;
    this.isRunning = true;
    this.step.openedAt = time;
    this.movesFrom = isFresh ? time : time + this.showMs;
    this.botsFrom = time + this.timing.dealMs;
    this.lapsesAt = undefined;
    this.timeLastChance(time);
    this.arbiter.open(this.version, this.sights(), time, isFresh);
    this.bots.reconsiderClaims(this.match, "pause", time);
  }

  /** Claims that have already arrived are still settled, and so are those that arrive within `graceMs`. */
  pause(graceMs = 0): void {
    for (const { seat } of this.isRunning ? this.rivals() : []) this.claimsUntil.set(seat, this.clock.now() + graceMs);
    this.isRunning = false;
    this.step.held = undefined;
    this.bots.claimTimes.clear();
  }

  /** Whether a claim that was on its way when the match was paused may still arrive from this seat. */
  isInGraceFor(seat: Seat): boolean {
    return this.clock.now() - stalls.heldUpReading(0) < (this.claimsUntil.get(seat) ?? 0);
  }

  holdBack(seat: Seat, forMs: number): void {
    this.arbiter.holdBack(seat, this.clock.now() + forMs);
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
    return this.arbiter.sentAt(seat, version);
  }

  rejoined(seat: Seat): void {
    this.arbiter.rejoined(seat);
  }

  /** A person takes the seat over from its bot. */
  handOver(seat: Seat): void {
    this.arbiter.handOver(seat);
    this.bots.dismiss(seat);
    this.heldShouts.delete(seat);
    this.looksUntil.set(seat, this.clock.now() + FIRST_LOOK_MS);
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
    return this.clock.isSkipping ? refuse("stale", "claim-overtaken") : this.hear(claim, link, arrivedAt);
  }

  private hear(claim: Claim, link: Link, arrivedAt: number): Refusal | undefined {
    if (!this.match.game.claims) return illegal("no-claims");
    if (!isOver(this.match) && !this.mayClaim(claim.seat)) return illegal("out");
    const refusal = this.arbiter.receive(claim, link, arrivedAt);
    if (refusal) return refusal;
    const delayMs = this.host.delaysMs[claim.seat];
    if (delayMs) this.heldShouts.set(claim.seat, arrivedAt + delayMs);
    else this.host.shout(claim.seat);
    this.proceed();
    return undefined;
  }

  private agenda(): Due[] {
    if (this.saving) return [];
    const claims = [...this.bots.claimTimes].map(([seat, at]) => ({ at, run: () => this.claimForBot(seat, at) }));
    // Moves and timers wait for a verdict.
    if (this.arbiter.isWaiting) {
      const shouts = [...this.heldShouts].map(([seat, at]) => ({ at, run: () => this.releaseShout(seat) }));
      return [...claims, ...shouts, { at: this.arbiter.settlesAt(this.rivals()), run: () => this.settle() }];
    }
    const seat = this.conceding?.seat;
    if (seat !== undefined && !isOver(this.match)) return [{ at: 0, run: () => this.act({ type: "resign", seat }) }];
    if (this.isOutOfTime && !isOver(this.match)) return [{ at: 0, run: () => this.callTime() }];
    return this.isRunning ? [...claims, this.nextAction()] : [];
  }

  private nextAction(): Due {
    if (this.match.actionCount >= MAX_ACTIONS) return { at: 0, run: () => this.callTime() };
    if (this.lapsesAt !== undefined) {
      return { at: this.lapsesAt + stalls.since(this.lastChanceFrom), run: () => this.act({ type: "lapse" }) };
    }
    const { game, state } = this.match;
    const seat = state.turn;
    const { held, openedAt } = this.step;
    if (held) return { at: this.movesFrom, run: () => this.releaseMove(seat, held) };
    if (this.host.driverOf(seat) === "player") {
      const move = (): GameTypes["move"] => game.timeoutMove(viewOf(game, state, seat));
      return { at: this.timesOutAt, run: () => this.act({ type: "timeout", seat, move: move() }) };
    }
    // A bot that has spotted something shouts before it moves.
    const readyAt = this.bots.claimTimes.has(seat) ? NEVER : openedAt + this.bots.moveAfterMs(this.match);
    return {
      at: Math.max(readyAt, this.movesFrom, this.botsFrom),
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
      this.hear({ seat, version: this.version }, NO_DELAY, Math.max(at, this.shownAt));
  }

  private releaseShout(seat: Seat): void {
    this.heldShouts.delete(seat);
    this.host.shout(seat);
  }

  private releaseMove(seat: Seat, move: GameTypes["move"]): void {
    this.step.held = undefined;
    const action: Action = { type: "move", seat, move };
    const advance = applyAction(this.match, action);
    if (isRefusal(advance)) this.host.refuse(seat, advance);
    else this.commit(action, advance);
  }

  private settle(): void {
    const claims = this.arbiter.settle(this.clock.now());
    for (const { seat } of claims) this.heldShouts.delete(seat);
    if (claims[0]?.outcome !== "late") {
      this.lastVerdict = this.match.actionCount;
      this.act({ type: "verdict", claims: claims.map((claim) => this.toRecord(claim)) }, claims);
      return;
    }
    this.announce(claims);
    const runnersUp = claims.filter(({ behindMs }) => behindMs !== undefined);
    if (this.lastVerdict !== undefined && runnersUp.length > 0) this.host.saveLateClaims(this.lastVerdict, runnersUp);
  }

  private announce(claims: readonly VerdictClaim[]): void {
    const told = claims.map(({ seat, reactionMs, outcome, behindMs, delayMs }) => ({
      seat,
      reactionMs,
      outcome,
      ...(behindMs !== undefined && { behindMs }),
      ...(delayMs !== undefined && { delayMs }),
    }));
    this.host.verdict(told);
  }

  private toRecord({ version, evidence: _, ...claim }: JudgedClaim): SettledClaim {
    return { ...claim, seen: version - this.firstVersion };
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
    const isWin = action.type === "verdict" && action.claims[0]?.outcome === "won";
    const before = this.match;
    this.match = match;
    this.shownAt = time;
    if (isMove(action)) this.movesFrom = time + this.showMs;
    if (isWin) this.movesFrom = time + this.timing.afterWinMs;
    this.throttledUntil = this.host.throttle();
    this.movesFrom = Math.max(this.movesFrom, this.throttledUntil);
    // However a last chance ends, the next player's clock starts only then.
    if (this.lapsesAt !== undefined) this.movesFrom = Math.max(this.movesFrom, time);
    this.timeLastChance(time);
    if (isMove(action) || isWin || !this.step.asksTheSameAs(match.state)) {
      this.step = new OpenStep(this.version, match.state, time);
      this.bots.beginStep();
    } else {
      this.step.continueAt(this.version, match.state);
    }
    const sights = this.sights();
    this.arbiter.show(
      this.version,
      sights,
      time,
      sights.some(({ claim }) => claim === "right") && wasForeseeable(before),
    );
    if (this.arbiter.isWaiting) this.withdrawClaimsOfThoseOut();
    this.bots.observe(match, events);
    if (isOver(match)) {
      this.arbiter.close(time, action.type === "verdict");
      this.pause();
    }
    if (this.isRunning) this.bots.reconsiderClaims(match, isMove(action) ? "move" : "other", time);

    this.host.show(action, match, events);
    if (action.type === "verdict") this.announce(action.claims);
    this.saving = undefined;
    this.proceed();
  }

  private withdrawClaimsOfThoseOut(): void {
    for (const seat of range(this.match.seats)) if (!this.mayClaim(seat)) this.arbiter.withdraw(seat);
  }

  private timeLastChance(time: number): void {
    if (!this.match.game.lastChance?.isOpen(this.match.state)) {
      this.lapsesAt = undefined;
      return;
    }
    // The farthest player gets the whole of the wait too.
    const allowanceMs = Math.max(0, ...this.rivals().map((rival) => rival.allowanceMs));
    if (this.lapsesAt !== undefined) return;
    this.lastChanceFrom = time;
    this.lapsesAt = time + Math.max(this.timing.lastChanceMs, this.showMs) + allowanceMs;
  }

  /** With the largest delay, so that the slowest has time to look, and a claim that is waiting holds no flip up. */
  private get showMs(): number {
    return this.match.game.paced ? this.timing.showMs + Math.max(0, ...this.host.delaysMs) : 0;
  }

  private mayClaim(seat: Seat): boolean {
    const { game, state } = this.match;
    return game.claims?.mayClaim(viewOf(game, state, seat)) ?? false;
  }

  private rivals(): Rival[] {
    return range(this.match.seats).flatMap((seat) => {
      const link = this.host.linkOf(seat);
      return link && this.mayClaim(seat) ? [{ seat, allowanceMs: link.allowanceMs }] : [];
    });
  }

  private sights(): Sight[] {
    const { game, state, seats } = this.match;
    const { claims } = game;
    return claims ? range(seats).map((seat) => claims.sight(viewOf(game, state, seat))) : [];
  }
}

function isMove(action: Action): boolean {
  return action.type === "move" || action.type === "timeout";
}

function wasForeseeable({ game, state }: Match): boolean {
  return game.claims?.isForeseeable?.(viewOf(game, state, "watcher")) ?? false;
}
