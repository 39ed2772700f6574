import type { ClientMessages } from "../../shared/protocol.ts";

/** A run of versions that look the same. */
export interface Showing {
  /** When it was first drawn. The caller moves this on once the browser has finished that frame. */
  shownAt: number;
}

interface Painted {
  readonly version: number;
  readonly key: string;
  readonly paintedAt: number;
  readonly showing: Showing;
}

const VERSIONS_KEPT = 8;
/**
 * The server measures how long a card takes to be drawn, but has only a margin of 50 ms for a press to be sent. A wait
 * beyond this much is reported as reaction, so that an honest page never looks like a cheat.
 */
const SENDING_MS = 40;

/** Times a claim from the first frame of its showing to the press. Time is passed in. */
export class ReactionClock {
  private painted: Painted[] = [];

  /** Returns the showing, if this version begins one. */
  paint(version: number, key: string, paintedAt: number): Showing | undefined {
    const last = this.painted.at(-1);
    const showing = last?.key === key ? last.showing : { shownAt: paintedAt };
    this.painted = [...this.painted.slice(1 - VERSIONS_KEPT), { version, key, paintedAt, showing }];
    return showing === last?.showing ? undefined : showing;
  }

  /** Whatever is painted next begins a new showing. */
  cover(): void {
    this.painted = [];
  }

  /** A press may wait in the event queue while a newer card is painted. It belongs to the card that it answered. */
  claimAt(pressedAt: number, now = pressedAt): ClientMessages["claim"] | undefined {
    const seen = this.painted.findLast(({ paintedAt }) => paintedAt <= pressedAt);
    if (!seen) return undefined;
    const reactionMs = Math.max(pressedAt, now - SENDING_MS) - seen.showing.shownAt;
    return { version: seen.version, reactionMs: Math.max(0, Math.round(reactionMs)) };
  }
}
