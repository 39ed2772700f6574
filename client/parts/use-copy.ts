import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";

export interface Copying<Field> {
  /** For the field that shows the text. */
  readonly field: RefObject<Field | null>;
  readonly isCopied: boolean;
  copy(): Promise<void>;
  forget(): void;
}

export function useCopy<Field extends HTMLInputElement | HTMLTextAreaElement>(text: string): Copying<Field> {
  const field = useRef<Field>(null);
  const [isCopied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Over plain http there is no clipboard API, but the old command still copies a selection.
      setCopied(document.execCommand("copy"));
    }
  }

  return { field, isCopied, copy, forget: () => setCopied(false) };
}
