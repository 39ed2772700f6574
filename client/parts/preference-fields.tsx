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

export interface SwitchProps {
  readonly label: string;
  readonly hint: string;
  readonly isOn: boolean;
  readonly onToggle: () => void;
}

export function Switch({ label, hint, isOn, onToggle }: SwitchProps): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={isOn} onChange={onToggle} />
      <span>
        {label}
        <small>{hint}</small>
      </span>
    </label>
  );
}

export function ShelterSwitch(): VNode {
  function toggle(): void {
    changeGuest({ sheltered: !isSheltered.value });
    void syncGuest();
  }

  return (
    <Switch
      label={text.settings.sheltered}
      hint={text.settings.shelteredHint}
      isOn={isSheltered.value}
      onToggle={toggle}
    />
  );
}
