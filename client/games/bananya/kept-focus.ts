import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Discarding a card or closing a picker removes the button that has the focus. Whenever `moment` changes, this
 * hands the focus on to the next thing to press, for a player who had it on the table.
 */
export function useKeptFocus(table: RefObject<HTMLElement | null>, moment: string): () => void {
  const hasHadFocus = useRef(false);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isLost = focused === document.body && hasHadFocus.current;
    const isLeftBehind = table.current?.contains(focused) && focused?.matches('[aria-disabled="true"]');
    if (!isLost && !isLeftBehind) return;
    const inviting = table.current?.querySelector<HTMLElement>('[data-inviting="true"]');
    const resting = isLost ? table.current?.querySelector<HTMLElement>(".bananya-pile") : undefined;
    (inviting ?? resting)?.focus({ preventScroll: true });
  }, [moment]);
  return () => {
    hasHadFocus.current = true;
  };
}
