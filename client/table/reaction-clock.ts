import type { ClientMessages } from "../../shared/protocol.ts";

interface Painted {
  readonly version: number;
  readonly key: string;
  readonly at: number;
  /** When the first version that looked the same was painted. */
  readonly showingSince: number;
}

const KEPT = 8;

/** Times a claim from the first frame of its showing to the press. Time is passed in. */
export class ReactionClock {
  private painted: Painted[] = [];

  paint(version: number, key: string, at: number): void {
    const last = this.painted.at(-1);
    const showingSince = last?.key === key ? last.showingSince : at;
    this.painted = [...this.painted.slice(1 - KEPT), { version, key, at, showingSince }];
  }

  /** Whatever is painted next begins a new showing. */
  cover(): void {
    this.painted = [];
  }

  /** A press may wait in the event queue while a newer card is painted. It belongs to the card that it answered. */
  claimAt(pressedAt: number): ClientMessages["claim"] | undefined {
    const seen = this.painted.findLast(({ at }) => at <= pressedAt);
    return seen && { version: seen.version, reactionMs: Math.round(pressedAt - seen.showingSince) };
  }
}
