// One sitting at the daily race, in real time: from a join until the twelfth hit, or until the player has gone. It is to
// DailyRoom what Play is to a table. Only the score is stored, so the next sitting deals what is left from a new secret.
import { HITS_PER_RUN, type HitShape, MISS_MS } from "../../shared/daily.ts";
import type { Sight } from "../../shared/game.ts";
import type { Card } from "../../shared/games/numba/cards.ts";
import type { NumbaBoard, NumbaEvent } from "../../shared/games/numba/types.ts";
import { sight } from "../../shared/games/numba/view.ts";
import { at, range } from "../../shared/lists.ts";
import type { ClientMessages } from "../../shared/protocol.ts";
import { createRandom } from "../../shared/random.ts";
import { illegal, type Refusal } from "../../shared/refusal.ts";
import { NOBODY } from "../../shared/seats.ts";
import type { Phase, VerdictClaim } from "../../shared/table.ts";
import { Arbiter, type JudgedClaim, MOMENTUM_MS } from "../match/claims/arbiter.ts";
import type { Link } from "../match/claims/link.ts";
import { Alarm, type Due, NEVER, now } from "../platform/clock.ts";
import { stalls } from "../platform/stalls.ts";
import { NOT_NOW } from "../table/not-now.ts";
import { type DealtHit, dealHit, type Flip, PILES } from "./deal.ts";
import type { HitOnRecord, StoredScore } from "./fair-play.ts";

export const PLAYER = 0;
/** A pile that is not the player's takes the cards of a hit that nobody claims. */
const OTHER_PILE = 1;
/** The piles never run out, and their height tells nothing of what is to come. */
const FACE_DOWN_CARDS = 15;

export interface RunTiming {
  readonly countdownMs: number;
  /** The table is empty for this long before each hit's first card. */
  readonly restMs: number;
  readonly cardMs: number;
  /** The same as `cardMs`, except in tests, which hurry the other cards past. */
  readonly hitMs: number;
}

export const TIMING: RunTiming = { countdownMs: 3000, restMs: 1500, cardMs: 2000, hitMs: 2000 };

export interface RunSetup {
  readonly number: number;
  readonly secret: string;
  readonly score: StoredScore;
  readonly timing: RunTiming;
}

export interface RunHost {
  readonly link: Link;
  /** Resolves once the score is committed, however long that takes. */
  save(score: StoredScore): Promise<void>;
  show(events: readonly NumbaEvent[]): void;
  /** Follows the `show` of each new score. */
  scored(): void;
  verdict(claim: VerdictClaim): void;
  fail(error: unknown): void;
}

export class Run {
  private readonly alarm = new Alarm(
    () => this.agenda(),
    (error) => this.host.fail(error),
  );
  private readonly arbiter = new Arbiter(() => 0, stalls);
  private faceUp: Flip[] = [];
  private deals = 0;
  /** From a hit's last card until it is scored, which may be just after it has left the table. */
  private openHit: HitShape | undefined;
  /** The most cards of a lead-in that have been shown since the last hit, in any sitting. */
  private leadIn: number;
  private next: { readonly from: number; readonly waitMs: number; readonly run: () => void } | undefined;
  /** Ahead of `score` while it is being saved. */
  private latest: StoredScore;
  private isStopped = false;
  /** As saved. */
  score: StoredScore;
  phase: Exclude<Phase, "waiting"> = "starting";
  version = 0;

  constructor(
    private readonly setup: RunSetup,
    private readonly host: RunHost,
  ) {
    this.score = setup.score;
    this.latest = setup.score;
    this.leadIn = setup.score.leadIn ?? 0;
  }

  get board(): NumbaBoard {
    const points = this.score.hits.filter(({ reactionMs }) => reactionMs !== null).length;
    const piles = range(PILES).map((pile) => {
      const cards = this.faceUp.flatMap((flip): Card[] => (flip.pile === pile ? [flip.card] : []));
      const { fruit = "", count = 0 } = cards.at(-1) ?? {};
      const table = Math.min(cards.length, FACE_DOWN_CARDS);
      return { hand: FACE_DOWN_CARDS, table, fruit, count, out: false, points: pile === PLAYER ? points : 0 } as const;
    });
    return { number: this.setup.number, hitsToWin: 0, finalTwo: false, lastChance: NOBODY, piles };
  }

  /** When the countdown ends. */
  get deadline(): number {
    return this.phase === "starting" && this.next ? this.next.from + this.next.waitMs : NEVER;
  }

  start(): void {
    if (this.isStopped) return;
    this.phase = "starting";
    this.after(this.setup.timing.countdownMs, () => this.uncover());
    this.host.show([]);
    this.alarm.check();
  }

  claim(claim: ClientMessages["claim"]): Refusal | undefined {
    if (this.phase !== "playing" || this.isStopped) return illegal(this.isStopped ? "paused" : NOT_NOW[this.phase]);
    const refusal = this.arbiter.receive({ ...claim, seat: PLAYER }, this.host.link, now());
    this.alarm.check();
    return refusal;
  }

  /** When the showing that has this version was sent, unless that is long past. */
  sentAt(version: number): number | undefined {
    return this.arbiter.sentAt(PLAYER, version);
  }

  /** For as long as the score cannot be saved. That is no fault of the player's, so an open hit is dealt anew. */
  pause(): void {
    if (this.isStopped) return;
    this.phase = "paused";
    this.openHit = undefined;
    this.arbiter.withdraw(PLAYER);
    this.show([], []);
  }

  /**
   * The player has gone. They miss a hit that is open, and a lead-in keeps its length: leaving must be no way to try a
   * hard hit again, or to clear a crowded table.
   */
  abandon(): void {
    if (this.isStopped) return;
    this.stop();
    if (this.openHit) this.scoreHit({ ...this.openHit, reactionMs: null });
    else if (this.leadIn > (this.latest.leadIn ?? 0)) this.commit({ ...this.latest, leadIn: this.leadIn });
  }

  /** Costs the player nothing. */
  stop(): void {
    this.isStopped = true;
    this.alarm.stop();
  }

  private agenda(): Due[] {
    if (this.latest !== this.score) return [];
    // With no rival to wait for, a verdict is due at once.
    if (this.arbiter.isWaiting) return [{ at: 0, run: () => this.settle() }];
    if (!this.next) return [];
    const { from, waitMs, run } = this.next;
    return [{ at: from + waitMs + stalls.since(from), run }];
  }

  private after(waitMs: number, run: () => void): void {
    this.next = { from: now(), waitMs, run };
  }

  private uncover(): void {
    this.phase = "playing";
    this.forgetShowings();
    this.rest();
    this.show([], []);
  }

  private rest(): void {
    this.after(this.setup.timing.restMs, () => {
      const { number, secret } = this.setup;
      this.flip(dealHit(this.score.hits, number, createRandom(secret, `deal:${this.deals++}`), this.leadIn));
    });
  }

  private flip(dealt: DealtHit): void {
    const { cardMs, hitMs } = this.setup.timing;
    const flipped = dealt.flips.slice(0, this.faceUp.length + 1);
    this.show(flipped, [{ type: "flipped", seat: at(flipped, -1).pile }]);
    if (flipped.length < dealt.flips.length) {
      this.leadIn = Math.max(this.leadIn, flipped.length - dealt.setUpCards);
      this.after(cardMs, () => this.flip(dealt));
    } else {
      this.openHit = dealt.shape;
      this.after(hitMs, () => this.sweep(dealt.shape));
    }
  }

  /** The hit goes on time. Whether it was missed is known only when no claim of it can still be on its way. */
  private sweep(shape: HitShape): void {
    this.show([], [{ type: "collected", seat: OTHER_PILE, cards: this.faceUp.length }]);
    this.after(this.host.link.allowanceMs + MOMENTUM_MS, () => {
      this.forgetShowings();
      this.scoreHit({ ...shape, reactionMs: null });
    });
  }

  private settle(): void {
    for (const claim of this.arbiter.settle(now())) {
      const { outcome, reactionMs, timed, evidence } = claim;
      if (outcome === "false") {
        this.commit({ ...this.latest, falseClaims: this.latest.falseClaims + 1 }, claim);
      } else if (outcome === "won" && this.openHit) {
        const proof = timed ? { slackMs: evidence.slackMs } : undefined;
        this.scoreHit({ ...this.openHit, reactionMs: Math.min(reactionMs, MISS_MS), evidence: proof }, claim);
      }
    }
  }

  private scoreHit(hit: HitOnRecord, claim?: JudgedClaim): void {
    this.openHit = undefined;
    this.next = undefined;
    this.leadIn = 0;
    this.commit({ hits: [...this.latest.hits, hit], falseClaims: this.latest.falseClaims }, claim);
  }

  private commit(score: StoredScore, claim?: JudgedClaim): void {
    this.latest = score;
    this.host
      .save(score)
      .then(() => this.isStopped || this.publish(score, claim))
      .catch((error: unknown) => this.host.fail(error));
  }

  private publish(score: StoredScore, claim: JudgedClaim | undefined): void {
    const isNewHit = score.hits.length > this.score.hits.length;
    this.score = score;
    if (score.hits.length === HITS_PER_RUN) this.phase = "over";
    else if (isNewHit) this.rest();
    const { points } = at(this.board.piles, PLAYER);
    const events: NumbaEvent[] = claim ? [{ type: isNewHit ? "scored" : "docked", seat: PLAYER, points }] : [];
    this.show(isNewHit ? [] : this.faceUp, events);
    if (claim) this.host.verdict({ seat: PLAYER, outcome: claim.outcome, reactionMs: claim.reactionMs });
    this.host.scored();
    if (this.phase === "paused") this.start();
    else this.alarm.check();
  }

  private show(faceUp: Flip[], events: readonly NumbaEvent[]): void {
    this.faceUp = faceUp;
    this.arbiter.show(++this.version, this.sights(), now());
    this.host.show(events);
  }

  private forgetShowings(): void {
    this.arbiter.open(this.version, this.sights(), now(), true);
  }

  private sights(): Sight[] {
    return [sight({ viewer: PLAYER, turn: NOBODY, winner: NOBODY, board: this.board })];
  }
}
