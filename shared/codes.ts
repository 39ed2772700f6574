/** No two of these look alike in print or handwriting. */
export const CODE_ALPHABET = "CDFHJKMNPQRTVWXYZ3479";
export const CODE_LENGTH = 6;

export function isCode(text: string): boolean {
  return text.length === CODE_LENGTH && [...text].every((character) => CODE_ALPHABET.includes(character));
}
