import { createRequire } from "node:module";
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** Real names that contain a listed English word. */
const INNOCENT = ["fuku", "shital", "analia", "annali", "kanal", "cumming", "dikshit", "pussycat"];

const { blacklistedTerms, whitelistedTerms = [] } = englishDataset.build();
/** Sees through disguises such as "sh1t", also inside a longer word. */
const english = new RegExpMatcher({
  blacklistedTerms,
  whitelistedTerms: [...whitelistedTerms, ...INNOCENT],
  ...englishRecommendedTransformers,
});

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function folded(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

// The package is JSON without types. Lists beyond these hold too many words that are names elsewhere.
const lists: Record<string, string[]> = createRequire(import.meta.url)("naughty-words");
const LANGUAGES = ["ar", "de", "en", "es", "fr", "ja", "ko", "pt", "ru", "zh"];
const phrases = new Set(
  LANGUAGES.flatMap((language) => lists[language] ?? []).map((phrase) => wordsOf(folded(phrase)).join(" ")),
);
/** These scripts put no spaces between words, so their longer entries count anywhere in a name. */
const unspaced = [...phrases].filter((phrase) =>
  /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]{3,}$/u.test(phrase),
);

export function isOffensive(name: string): boolean {
  const words = wordsOf(folded(name));
  const joined = words.join("");
  const runs = words.flatMap((_, start) =>
    words.slice(start).map((_, length) => words.slice(start, start + length + 1)),
  );
  const isSpelledOut = words.every((word) => word.length === 1);
  // A number is a number, not letters in disguise: P155 is a fair name.
  const letters = folded(name)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/\d{2,}/g, " ");
  return (
    english.hasMatch(isSpelledOut ? joined : letters) ||
    runs.some((run) => phrases.has(run.join(" "))) ||
    unspaced.some((phrase) => joined.includes(phrase))
  );
}
