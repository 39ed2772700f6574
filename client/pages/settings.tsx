import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { guest } from "../net/guest.ts";
import { deleteGuest } from "../net/guest-sync.ts";
import { Dialog } from "../parts/dialog.tsx";
import { LanguageChoice, ShelterSwitch } from "../parts/preference-fields.tsx";
import { PrivateLink } from "../parts/private-link.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { isolated } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";
import { CompanionList } from "./companion-list.tsx";

export function Settings({ onClose }: { readonly onClose: () => void }): VNode {
  const attempt = useAttempt();
  const [isErasing, setErasing] = useState(false);
  const erase = (): void => attempt.run(() => deleteGuest().then(onClose));

  return (
    <Dialog title={text.settings.title} onClose={onClose}>
      <LanguageChoice />
      <ShelterSwitch />
      <PrivateLink />
      {guest.value && (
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
      )}
      <CompanionList attempt={attempt} />
      <p class="problem" role="alert">
        {attempt.problem}
      </p>
    </Dialog>
  );
}
