import type { VNode } from "preact";
import { changeGuest, isSheltered } from "../net/guest.ts";
import { syncGuest } from "../net/guest-sync.ts";
import { text } from "../text/index.ts";
import { changeLanguage, LANGUAGE_NAMES, LANGUAGES, language } from "../text/language.ts";
import { Choice } from "./choice.tsx";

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
    changeGuest({ sheltered: !isSheltered.value });
    void syncGuest();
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
