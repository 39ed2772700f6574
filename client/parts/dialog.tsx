import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../text/index.ts";
import { HostNotice } from "./host-notice.tsx";
import { IconButton } from "./icon.tsx";

export interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
  readonly class?: string;
}

/** What a screen must go on showing while any dialog covers it, such as a running clock. */
export const DialogNotice = createContext<ComponentChildren>(undefined);

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children, class: extra = "" }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const notice = useContext(DialogNotice);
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
        {notice}
      </div>
      {children}
      {/* The page's own cannot be read or closed behind a dialog. */}
      <HostNotice />
    </dialog>
  );
}
