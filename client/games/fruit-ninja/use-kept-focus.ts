import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export interface KeptFocus {
  readonly ref: RefObject<HTMLDivElement | null>;
  onFocusIn(event: FocusEvent): void;
}

/**
 * Props for an element whose controls come and go. When `step` changes and the control in focus has gone or has no
 * more use, the focus moves to the thing to press now. Focus that is elsewhere on the page stays there.
 */
export function useKeptFocus(step: string): KeptFocus {
  const ref = useRef<HTMLDivElement>(null);
  const focused = useRef<Element>(null);
  useLayoutEffect(() => {
    const find = (selector: string): HTMLElement | null | undefined => ref.current?.querySelector(selector);
    const last = focused.current;
    const isGone = last?.isConnected === false && document.activeElement === document.body;
    const isIdle = last === document.activeElement && last?.getAttribute("aria-disabled") === "true";
    const next = find(":is(button, input)[data-inviting=true]");
    if (isGone) (next ?? find(".ninja-button"))?.focus();
    else if (isIdle) next?.focus();
  }, [step]);
  return {
    ref,
    onFocusIn({ target }) {
      if (target instanceof Element) focused.current = target;
    },
  };
}
