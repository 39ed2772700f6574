import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { deleteGuest, guest, saveGuest, transferLink } from "../net/guest.ts";
import { Choice } from "../parts/choice.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { useAttempt } from "../parts/hooks.ts";
import { ShareLink } from "../parts/share-link.tsx";
import { isSheltered } from "../preferences.ts";
import { changeLanguage, LANGUAGE_NAMES, LANGUAGES, language } from "../text/language.ts";
import { text } from "../text/text.ts";

export function LanguageChoice(): VNode {
  return (
    <Choice
      label={text.settings.language}
      value={language}
      choices={LANGUAGES}
      nameOf={(choice) => LANGUAGE_NAMES[choice]}
      onChange={changeLanguage}
    />
  );
}

export function ShelterSwitch(): VNode {
  function toggle(): void {
    isSheltered.value = !isSheltered.value;
  }

  return (
    <label class="switch">
      <input type="checkbox" checked={isSheltered.value} onChange={toggle} />
      <span>
        {text.settings.sheltered}
        <small>{text.settings.shelteredHint}</small>
      </span>
    </label>
  );
}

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
