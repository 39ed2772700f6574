import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { text } from "../text/index.ts";

/** Light squares on a dark ground, which a dark mode that allows no opting out leaves alone. */
export function QrCode({ link }: { readonly link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? "" : `M${x} ${y}h1v1h-1z`)));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.share.qr} shape-rendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}
