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
          <p>{text.settings.eraseHint}</p>
          <button type="button" class="button button-danger" onClick={isErasing ? erase : () => setErasing(true)}>
            {isErasing ? text.settings.eraseConfirm(isolated(guest.value.name)) : text.settings.erase}
          </button>
        </>
      )}
      <p class="problem" role="alert">
        {attempt.problem}
      </p>
    </Dialog>
  );
}
