import { clamp } from "../../shared/lists.ts";
import type { ClientMessages } from "../../shared/protocol.ts";

/** More than this might make a reaction longer than the time that has really passed. */
const MOST_ADDED_MS = 40;

type Claim = ClientMessages["claim"];

/**
 * Keeps the claims from one device in the order of their presses. A long wait for a busy page is reported as reaction,
 * so two presses that waited together would otherwise come out level, and the server would draw lots.
 */
export class PressOrder {
  private last: { readonly version: number; readonly reactionMs: number; readonly pressedAt: number } | undefined;

  next({ version, reactionMs: ownMs = 0 }: Claim, pressedAt: number): Claim {
    const { last } = this;
    const leastMs =
      last?.version === version ? last.reactionMs + clamp(pressedAt - last.pressedAt, 1, MOST_ADDED_MS) : 0;
    const reactionMs = Math.round(Math.max(ownMs, leastMs));
    this.last = { version, reactionMs, pressedAt };
    return { version, reactionMs };
  }
}
