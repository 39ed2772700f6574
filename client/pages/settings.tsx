import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteGuest, guest, saveGuest, transferLink } from "../net/guest.ts";
import { Dialog } from "../parts/dialog.tsx";
import { LanguageChoice, ShelterSwitch } from "../parts/preference-fields.tsx";
import { ShareLink } from "../parts/share-link.tsx";
import { useAttempt } from "../parts/use-attempt.ts";
import { text } from "../text/index.ts";

export function Settings({ onClose }: { readonly onClose: () => void }): VNode {
  const attempt = useAttempt();
  const [link, setLink] = useState("");
  const [isErasing, setErasing] = useState(false);
  const showLink = (): void => attempt.run(async () => setLink(transferLink(await saveGuest())));
  const erase = (): void => attempt.run(() => deleteGuest().then(onClose));

  return (
    <Dialog title={text.settings.title} onClose={onClose}>
      <LanguageChoice />
      <ShelterSwitch />
      <h3>{text.settings.move}</h3>
      <p>{text.settings.moveHint}</p>
      {link ? (
        <ShareLink link={link} label={text.settings.privateLink} />
      ) : (
        <button type="button" class="button" onClick={showLink}>
          {text.settings.showLink}
        </button>
      )}
      {guest.value && (
        <>
          <h3>{text.settings.erase}</h3>
          <p>{text.settings.eraseHint}</p>
          <button type="button" class="button button-danger" onClick={isErasing ? erase : () => setErasing(true)}>
            {isErasing ? text.settings.eraseConfirm(guest.value.name) : text.settings.erase}
          </button>
        </>
      )}
      <p class="problem" role="alert">
        {attempt.problem}
      </p>
    </Dialog>
  );
}
