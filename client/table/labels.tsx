import type { ComponentChildren, VNode } from "preact";
import { type Box, type Point, styleOf } from "./geometry.ts";

/** A few words centred on a point. */
export function Caption({ where, children }: { readonly where: Point; readonly children: ComponentChildren }): VNode {
  return (
    <span class="caption" style={{ left: `${where.x}px`, top: `${where.y}px` }}>
      {children}
    </span>
  );
}

/** Gives what the canvas shows in a box to a screen reader. */
export function Described({ where, label }: { readonly where: Box; readonly label: string }): VNode {
  return <span class="described" role="img" aria-label={label} style={styleOf(where)} />;
}
