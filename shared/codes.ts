/** No two of these look alike in print or handwriting, and without vowels they spell no word. */
export const CODE_ALPHABET = "CDFHJKMNPQRTVWXYZ3479";
export const CODE_LENGTH = 6;

const CODE_IN_LINK = /\/t\/([^/?#\s]+)/i;
const SEPARATORS = /[\s\p{Pd}\p{Cf}\u2212\u30fc_.,!"'“”‘’<>()]/gu;

/** Reads a code as people type or paste it: any case or width, with spaces or dashes, or inside its link. */
export function readCode(typed: string): string {
  const text = typed.normalize("NFKC");
  return (CODE_IN_LINK.exec(text)?.[1] ?? text).replaceAll("%20", "").replace(SEPARATORS, "").toUpperCase();
}

export function isCode(text: string): boolean {
  return text.length === CODE_LENGTH && [...text].every((character) => CODE_ALPHABET.includes(character));
}
