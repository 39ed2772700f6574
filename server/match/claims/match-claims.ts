// The claims of one match. Play tells it what is shown and who claims. It asks the game's rules and the table what
// the Arbiter needs to know, tells the players of shouts, and hands Play each verdict that must be stored.
import type { Action, SettledClaim } from "../../../shared/actions.ts";
import { type Sight, viewOf } from "../../../shared/game.ts";
import { range } from "../../../shared/lists.ts";
import { isOver, type Match } from "../../../shared/match.ts";
import { createRandom } from "../../../shared/random.ts";
import { illegal, type Refusal } from "../../../shared/refusal.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { VerdictClaim } from "../../../shared/table.ts";
import type { Due } from "../../platform/clock.ts";
import { stalls } from "../../platform/stalls.ts";
import type { PlayHost } from "../host.ts";
import { Arbiter, type Claim, type JudgedClaim, type Rival } from "./arbiter.ts";
import type { Link } from "./link.ts";

/** The match as last shown. */
interface Shown {
  readonly match: Match;
  readonly version: number;
}

export class MatchClaims {
  readonly arbiter: Arbiter;
  /** When each delayed claim that is waiting will be heard. Sooner, and it would tell the others of the hit. */
  private readonly heldShouts = new Map<Seat, number>();
  /** By seat. */
  private readonly graceEndsAt: number[] = [];
  /** Its sequence number in the log. */
  private lastVerdict: number | undefined;

  constructor(
    private readonly shown: Shown,
    private readonly host: Pick<PlayHost, "delaysMs" | "linkOf" | "shout" | "verdict" | "saveLateClaims">,
  ) {
    const lot = (seat: Seat, version: number): number =>
      createRandom(shown.match.seed, `tie:${version}:${seat}`).fraction();
    this.arbiter = new Arbiter(lot, stalls, () => host.delaysMs);
  }

  get longestAllowanceMs(): number {
    return Math.max(0, ...this.rivals().map(({ allowanceMs }) => allowanceMs));
  }

  /** The table is uncovered, at the deal or after a pause. */
  open(time: number, isDeal: boolean): void {
    this.arbiter.open(this.shown.version, this.sights(), time, isDeal);
  }

  /** After each action. */
  noteShown(action: Action, before: Match, time: number): void {
    const { match, version } = this.shown;
    const sights = this.sights();
    this.arbiter.show(version, sights, time, sights.some(({ claim }) => claim === "right") && wasForeseeable(before));
    if (this.arbiter.isWaiting) {
      for (const seat of range(match.seats)) if (!this.mayClaim(seat)) this.arbiter.withdraw(seat);
    }
    if (isOver(match)) this.arbiter.close(time, action.type === "verdict");
  }

  giveGraceUntil(time: number): void {
    for (const { seat } of this.rivals()) this.graceEndsAt[seat] = time;
  }

  isInGrace(seat: Seat, time: number): boolean {
    return time - stalls.heldUpReading(0) < (this.graceEndsAt[seat] ?? 0);
  }

  handOver(seat: Seat): void {
    this.arbiter.handOver(seat);
    this.heldShouts.delete(seat);
  }

  hear(claim: Claim, link: Link, arrivedAt: number): Refusal | undefined {
    const { match } = this.shown;
    if (!match.game.claims) return illegal("no-claims");
    if (!isOver(match) && !this.mayClaim(claim.seat)) return illegal("out");
    const refusal = this.arbiter.receive(claim, link, arrivedAt);
    if (refusal) return refusal;
    const delayMs = this.host.delaysMs[claim.seat];
    if (delayMs) this.heldShouts.set(claim.seat, arrivedAt + delayMs);
    else this.host.shout(claim.seat);
    return undefined;
  }

  /** While claims are waiting. `settle` is what to do once no earlier one can arrive. */
  agenda(settle: () => void): Due[] {
    const shouts = [...this.heldShouts].map(([seat, at]) => ({ at, run: () => this.releaseShout(seat) }));
    return [...shouts, { at: this.arbiter.settlesAt(this.rivals()), run: settle }];
  }

  /** The next verdict. Undefined if its claims are all late: they change no cards, and are dealt with here. */
  settle(time: number): { action: Action; claims: JudgedClaim[] } | undefined {
    const claims = this.arbiter.settle(time);
    for (const { seat } of claims) this.heldShouts.delete(seat);
    if (claims[0]?.outcome !== "late") {
      this.lastVerdict = this.shown.match.actionCount;
      return { action: { type: "verdict", claims: claims.map((claim) => this.toRecord(claim)) }, claims };
    }
    this.announce(claims);
    const runnersUp = claims.filter(({ behindMs }) => behindMs !== undefined);
    if (this.lastVerdict !== undefined && runnersUp.length > 0) this.host.saveLateClaims(this.lastVerdict, runnersUp);
    return undefined;
  }

  announce(claims: readonly VerdictClaim[]): void {
    const told = claims.map(({ seat, reactionMs, outcome, behindMs, delayMs }) => ({
      seat,
      reactionMs,
      outcome,
      ...(behindMs !== undefined && { behindMs }),
      ...(delayMs !== undefined && { delayMs }),
    }));
    this.host.verdict(told);
  }

  private releaseShout(seat: Seat): void {
    this.heldShouts.delete(seat);
    this.host.shout(seat);
  }

  private toRecord({ version, evidence: _, ...claim }: JudgedClaim): SettledClaim {
    return { ...claim, seen: this.shown.match.actionCount - (this.shown.version - version) };
  }

  private mayClaim(seat: Seat): boolean {
    const { game, state } = this.shown.match;
    return game.claims?.mayClaim(viewOf(game, state, seat)) ?? false;
  }

  private rivals(): Rival[] {
    return range(this.shown.match.seats).flatMap((seat) => {
      const link = this.host.linkOf(seat);
      return link && this.mayClaim(seat) ? [{ seat, allowanceMs: link.allowanceMs }] : [];
    });
  }

  /** In seat order. Without hidden hands, the table looks the same from every seat. */
  private sights(): Sight[] {
    const { game, state, seats } = this.shown.match;
    const { claims } = game;
    if (!claims) return [];
    const common = game.hasHiddenHands ? undefined : claims.sight(viewOf(game, state, 0));
    return range(seats).map((seat) => common ?? claims.sight(viewOf(game, state, seat)));
  }
}

function wasForeseeable({ game, state }: Match): boolean {
  return game.claims?.isForeseeable?.(viewOf(game, state, "watcher")) ?? false;
}
