import { type Due, NEVER, now } from "../platform/clock.ts";

/**
 * The time in one match. It is the server's own until the match is skipped, and from then on jumps to whatever is due
 * next. So skipped bots play, and are judged and recorded, exactly as if somebody had watched them.
 */
export class MatchClock {
  private skippedMs = 0;
  isSkipping = false;

  now(): number {
    return now() + this.skippedMs;
  }

  /** Puts an agenda on the server's clock. No jump is made before `notBefore`. */
  schedule(agenda: Due[], notBefore: number): Due[] {
    if (!this.isSkipping) return agenda;
    const [next] = agenda.filter(({ at }) => at !== NEVER).sort((a, b) => a.at - b.at);
    if (!next) return [];
    const jump = (): void => {
      this.skippedMs += Math.max(0, next.at - this.now());
      next.run();
    };
    return [{ at: notBefore, run: jump }];
  }
}
