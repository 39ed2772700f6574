import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { text } from "../text/index.ts";

/** Light squares on a dark ground, which a dark mode that allows no opting out leaves alone. */
function QrCode({ link }: { readonly link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? "" : `M${x} ${y}h1v1h-1z`)));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.share.qr} shape-rendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}

export function ShareLink({ link, label }: { readonly link: string; readonly label: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // Over plain http there is no clipboard API, but the old command still copies a selection.
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="share">
      <QrCode link={link} />
      <input ref={field} readOnly value={link} aria-label={label} onFocus={(event) => event.currentTarget.select()} />
      <button type="button" class="button" onClick={copy} onBlur={() => setCopied(false)}>
        {isCopied ? text.share.copied : text.share.copy}
      </button>
    </div>
  );
}
