import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { hostNotice } from "../net/notices.ts";
import { text } from "../text/index.ts";
import { IconButton } from "./icon.tsx";

const UNATTENDED_MS = 60_000;

function close(): void {
  hostNotice.value = "";
}

/** Always rendered, since a live region that comes with its words is not read out. */
export function HostNotice({ isUnattended = false }: { readonly isUnattended?: boolean }): VNode {
  const notice = hostNotice.value;
  useEffect(() => {
    const timer = isUnattended && notice ? setTimeout(close, UNATTENDED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="host-notice" aria-live="polite" aria-atomic="true">
      {notice && (
        <aside aria-label={text.hostNotice}>
          <p>
            <strong>{text.hostNotice}</strong>
            <bdi>{notice}</bdi>
          </p>
          <IconButton icon="close" label={text.close} onClick={close} />
        </aside>
      )}
    </div>
  );
}
