import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { guest } from "../net/guest.ts";
import { deleteGuest } from "../net/guest-sync.ts";
import { isolated } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";
import type { Attempt } from "./use-attempt.ts";

export interface EraseGuestProps {
  readonly attempt: Attempt;
  readonly onErased?: () => void;
}

export function EraseGuest({ attempt, onErased }: EraseGuestProps): VNode | undefined {
  const [isErasing, setErasing] = useState(false);
  const erase = (): void => attempt.run(() => deleteGuest().then(onErased));
  return (
    guest.value && (
      <>
        <h3>{text.settings.erase}</h3>
        {isErasing && (
          <button type="button" class="button button-danger" onClick={erase}>
            {text.settings.eraseConfirm(isolated(guest.value.name))}
          </button>
        )}
        <p>{text.settings.eraseHint}</p>
        {/* The words keep the confirmation apart from this, so a second press here, however late, deletes nothing. */}
        <button
          type="button"
          class={isErasing ? "button" : "button button-danger"}
          aria-expanded={isErasing}
          onClick={() => setErasing(!isErasing)}
        >
          {isErasing ? text.settings.eraseCancel : text.settings.erase}
        </button>
      </>
    )
  );
}
