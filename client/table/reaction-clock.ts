import type { ClientMessages } from "../../shared/protocol.ts";

interface Painted {
  readonly version: number;
  readonly key: string;
  readonly paintedAt: number;
  /** When the first version that looked the same was painted, and when it had reached the page. */
  readonly showing: { readonly paintedAt: number; readonly receivedAt: number };
}

const VERSIONS_KEPT = 8;
/**
 * The server excuses 50 ms for drawing a card and sending a press. What a slow device needs beyond this much is
 * reported as reaction, which is how it would be credited anyway, so that an honest page never looks like a cheat.
 */
const OWN_DELAY_MS = 40;

/** Times a claim from the first frame of its showing to the press. Time is passed in. */
export class ReactionClock {
  private painted: Painted[] = [];

  paint(version: number, key: string, paintedAt: number, receivedAt = paintedAt): void {
    const last = this.painted.at(-1);
    const showing = last?.key === key ? last.showing : { paintedAt, receivedAt };
    this.painted = [...this.painted.slice(1 - VERSIONS_KEPT), { version, key, paintedAt, showing }];
  }

  /** Whatever is painted next begins a new showing. */
  cover(): void {
    this.painted = [];
  }

  /** A press may wait in the event queue while a newer card is painted. It belongs to the card that it answered. */
  claimAt(pressedAt: number, now = pressedAt): ClientMessages["claim"] | undefined {
    const seen = this.painted.findLast(({ paintedAt }) => paintedAt <= pressedAt);
    if (!seen) return undefined;
    const { paintedAt, receivedAt } = seen.showing;
    return {
      version: seen.version,
      reactionMs: Math.round(Math.max(pressedAt - paintedAt, now - receivedAt - OWN_DELAY_MS)),
    };
  }
}
