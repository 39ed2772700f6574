// Delays that let a quick player and a slow one race. The arbiter applies them, and docs/fairness.md explains them.
import { MAX_DELAY_MS } from "../../shared/table.ts";

const ADDED_PER_HIT_MS = 400;
/** By then a seat's rivals have been slowed by 2 s each, and it has still not pressed. */
const IDLE_AFTER_HITS_PER_RIVAL = 5;

/** One person's delay, or one bot's. */
export class Handicap {
  /** What a verdict that is being saved makes of the delay. */
  private nextMs: number | undefined;
  hitsSinceClaim = 0;

  constructor(private shownMs = 0) {}

  get delayMs(): number {
    return this.shownMs;
  }

  set delayMs(delayMs: number) {
    this.shownMs = delayMs;
    this.nextMs = undefined;
  }

  /** A change is stored before its verdict and shown with it, so that no crash takes back what anyone has seen. */
  get storedMs(): number {
    return this.nextMs ?? this.shownMs;
  }

  prepare(delayMs: number): void {
    this.nextMs = delayMs;
  }

  show(): void {
    this.delayMs = this.storedMs;
  }
}

/**
 * Prepares what a won hit makes of the delays. `playing` are those of `all` who could have won it.
 *
 * With delays of 400, 800 and 0, a hit for the third makes 400, 800 and 400, and so 0, 400 and 0.
 */
export function evenUp(all: readonly Handicap[], playing: readonly Handicap[], winner: Handicap): void {
  winner.prepare(Math.min(MAX_DELAY_MS, winner.storedMs + ADDED_PER_HIT_MS));
  winner.hitsSinceClaim = 0;
  const idleAfter = IDLE_AFTER_HITS_PER_RIVAL * (playing.length - 1);
  const claiming = playing.filter(({ hitsSinceClaim }) => hitsSinceClaim < idleAfter);
  // An idle seat must not keep the others' delays from falling. A lone rival who never gets a press in is only slow.
  const smallestMs = Math.min(...(claiming.length > 1 ? claiming : playing).map(({ storedMs }) => storedMs));
  for (const handicap of all) {
    handicap.prepare(Math.max(0, handicap.storedMs - smallestMs));
    handicap.hitsSinceClaim++;
  }
}
