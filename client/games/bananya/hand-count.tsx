import type { VNode } from "preact";
import type { HandView } from "../../../shared/games/bananya/types.ts";
import { text } from "./text/index.ts";

/** How many cards a player holds, and whether they lose their next turn. Short enough for a phone's plate. */
export function HandCount({ hand: { count, skips } }: { readonly hand: HandView }): VNode {
  if (!skips) return <span>{text.cardCount(count)}</span>;
  return (
    <span>
      {count} <span class="bananya-skipped">{text.skipped}</span>
    </span>
  );
}
