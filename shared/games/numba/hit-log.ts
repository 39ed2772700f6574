// Follows a match action by action, and keeps each hit with the claims on it. The server feeds it as the match is
// played, for profiles; a review feeds it a record. It does next to nothing for a flip that makes no hit.
import type { Action, LateClaim, SettledClaim } from "../../actions.ts";
import { at } from "../../lists.ts";
import type { Seat } from "../../seats.ts";
import { type Card, type Fruit, hitFruits, total } from "./cards.ts";
import { hitMade, type MadeHit } from "./hit-kinds.ts";
import type { NumbaState } from "./types.ts";

export interface HitClaim {
  readonly seat: Seat;
  /** The index of its verdict. */
  readonly action: number;
  readonly won: boolean;
  /** The player's own time. Undefined if it says nothing about them, or was not counted from this hit's flip. */
  readonly reactionMs: number | undefined;
  /** Its handicap, or 0. */
  readonly delayMs: number;
  /** Whether it came only after a further card had been flipped. */
  readonly isAfterFlip: boolean;
}

export interface LoggedHit extends MadeHit {
  /** How many actions had been taken when it appeared. */
  readonly position: number;
  /** The seats that could have claimed it: neither out, nor leaving their flips to the clock or a stand-in. */
  readonly present: readonly Seat[];
  /** In the order of their finish. */
  readonly claims: readonly HitClaim[];
  /** Whether the match's end, or the verdict on an earlier hit, took it away before the next flip. */
  readonly isCutShort: boolean;
}

interface Entry extends Omit<LoggedHit, "isCutShort"> {
  readonly claims: HitClaim[];
  /** Those that its flip brought to the number, and that are still there. */
  fruits: readonly Fruit[];
  /** The positions at which the next card was flipped, and at which the hit was gone. */
  nextFlipAt: number;
  goneAt: number;
}

const NOT_YET = Number.POSITIVE_INFINITY;

export class HitLog {
  private readonly entries: Entry[] = [];
  private standing: Entry[] = [];
  private readonly absent = new Set<Seat>();
  private tops: readonly Card[] = [];
  private position = 0;

  note(action: Action, after: NumbaState, isStandIns: boolean): void {
    this.position++;
    if (action.type === "verdict") this.noteVerdict(action.claims);
    if (action.type !== "move" && action.type !== "timeout") return;
    if (action.type === "timeout" || isStandIns) this.absent.add(action.seat);
    else this.absent.delete(action.seat);
    this.noteFlip(after);
  }

  /** Of a finished match, oldest first: all of them, or the last `most`. */
  hits(lateClaims: readonly LateClaim[], most = this.entries.length): LoggedHit[] {
    const lateAfter = new Map<number, LateClaim[]>();
    for (const claim of lateClaims) lateAfter.set(claim.action, [...(lateAfter.get(claim.action) ?? []), claim]);
    return this.entries.slice(-most).map((entry) => {
      const { kind, fruit, position, present, nextFlipAt } = entry;
      const claims = [...entry.claims];
      const winner = claims.find(({ won }) => won);
      for (const { action, seat, reactionMs, timed = true } of (winner && lateAfter.get(winner.action)) ?? []) {
        // The record does not say which table such a claim was made on, so its time counts only if there was but one.
        const claim = { seat, outcome: "late", reactionMs, timed: timed && action < nextFlipAt } as const;
        addClaim(claims, claim, action, winner?.isAfterFlip === true);
      }
      return { kind, fruit, position, present, claims, isCutShort: !winner && nextFlipAt === NOT_YET };
    });
  }

  private noteFlip({ piles, number }: NumbaState): void {
    const before = this.tops;
    const tops: Card[] = [];
    for (const { table } of piles) if (table.length > 0) tops.push(at(table, -1));
    this.tops = tops;
    const fruits = hitFruits(tops, number);
    if (this.standing.length > 0) this.keepStanding(fruits, before);
    const made = fruits.length > 0 && hitMade(before, tops, number);
    if (!made) return;
    const entry = {
      kind: made.kind,
      fruit: made.fruit,
      position: this.position,
      present: piles.flatMap(({ out }, seat) => (out || this.absent.has(seat) ? [] : seat)),
      claims: [],
      fruits: fruits.filter((fruit) => total(before, fruit) !== number),
      nextFlipAt: NOT_YET,
      goneAt: NOT_YET,
    };
    this.entries.push(entry);
    this.standing.push(entry);
  }

  private keepStanding(fruits: readonly Fruit[], before: readonly Card[]): void {
    // A card that covers its twin changes nothing that a player sees, and reactions go on being counted.
    const looksTheSame =
      before.length === this.tops.length &&
      this.tops.every(({ fruit, count }, index) => fruit === before[index]?.fruit && count === before[index].count);
    for (const entry of this.standing) {
      if (!looksTheSame) entry.nextFlipAt = Math.min(entry.nextFlipAt, this.position);
      entry.fruits = entry.fruits.filter((fruit) => fruits.includes(fruit));
      if (entry.fruits.length === 0) entry.goneAt = this.position;
    }
    this.standing = this.standing.filter(({ goneAt }) => goneAt === NOT_YET);
  }

  private noteVerdict(claims: readonly SettledClaim[]): void {
    for (const { seat } of claims) this.absent.delete(seat);
    if (at(claims, 0).outcome !== "won") return;
    for (const claim of claims) {
      // A late claim may have been made on a table without a hit.
      const entry = this.entries.findLast(({ position, goneAt }) => position <= claim.seen && claim.seen < goneAt);
      if (entry) addClaim(entry.claims, claim, this.position - 1, claim.seen >= entry.nextFlipAt);
    }
    for (const entry of this.standing.splice(0)) entry.goneAt = this.position;
    this.tops = [];
  }
}

type Judged = Pick<SettledClaim, "seat" | "outcome" | "reactionMs" | "timed" | "delayMs">;

function addClaim(claims: HitClaim[], claim: Judged, action: number, isAfterFlip: boolean): void {
  const { seat, outcome, timed, delayMs = 0 } = claim;
  if (claims.some((other) => other.seat === seat)) return;
  const reactionMs = timed && !isAfterFlip ? claim.reactionMs : undefined;
  claims.push({ seat, action, won: outcome === "won", reactionMs, delayMs, isAfterFlip });
}
