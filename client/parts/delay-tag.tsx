import type { VNode } from "preact";
import { handicaps } from "../text/handicaps.ts";

/** A seat's handicap, in the figure that its verdicts show. Nothing for a seat without one. */
export function DelayTag({ delayMs }: { readonly delayMs: number }): VNode | null {
  if (delayMs === 0) return null;
  const label = handicaps.delay(delayMs);
  return (
    <span class="tag tag-delay" role="img" aria-label={label} title={label}>
      +{delayMs}
      <span class="unit"> ms</span>
    </span>
  );
}
