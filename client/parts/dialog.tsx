import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text/index.ts";
import { IconButton } from "./icon.tsx";

export interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
  readonly class?: string;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children, class: extra = "" }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={`card ${extra}`} aria-labelledby={titleId} closedby="any" onClose={onClose}>
      <div class="card-heading">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={text.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
