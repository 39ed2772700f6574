import { storedSignal } from "../browser/stored-signal.ts";

export const LANGUAGES = ["en", "ja", "es", "fr", "de"] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each in its own words, so that it can be found from any other. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  ja: "日本語",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
};

function asLanguage(tag: unknown): Language | undefined {
  return LANGUAGES.find((known) => known === String(tag).toLowerCase().split("-")[0]);
}

const chosen = storedSignal<Language | undefined>("language", undefined, (stored) => asLanguage(stored) === stored);

/** Fixed for as long as the page is open, because words are baked into the cards. */
export const language: Language = chosen.peek() ?? navigator.languages.map(asLanguage).find(Boolean) ?? "en";

/** A reload costs no seat. */
export function changeLanguage(next: Language): void {
  chosen.value = next;
  location.reload();
}

/** The English catalogue gives the type that every other must have. */
export function localised<Catalogue>(catalogues: { en: Catalogue } & Record<Language, NoInfer<Catalogue>>): Catalogue {
  return catalogues[language];
}
