/** Cyrillic and Greek letters, and under each the Latin one that most fonts draw the same. */
const TWINS = "АВЕЅІЈКМНОРСТУХԚԜӀаеѕіјорсухԁһԛԝӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧοινυκρɡɑ";
const LATIN = "ABESIJKMHOPCTYXQWIaesijopcyxdhqwlABEZHIKMNOPTYXoivukpga";

export function latinTwinOf(character: string): string {
  return LATIN[TWINS.indexOf(character)] ?? character;
}

export function withLatinTwins(text: string): string {
  return [...text].map(latinTwinOf).join("");
}

/** Hangul's fillers and the empty Braille cell are drawn as a space. */
const BLANKS = /[\u115f\u1160\u3164\uffa0\u2800]/g;

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/u;
/** Where an invisible character changes what is drawn. */
const SHAPING = [
  /\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?\u200d(?=\p{Extended_Pictographic})/u,
  /\u{1f3f4}[\u{e0061}-\u{e007a}]{5}\u{e007f}/u,
  // After an Arabic letter that would join the next one, and after the virama of an Indic script.
  /(?![اآأإدذرزژوؤة])\p{sc=Arabic}\u200c(?=\p{sc=Arabic})/u,
  /[\u094d\u09cd\u0a4d\u0acd\u0b4d\u0ccd\u0d4d\u0dca][\u200c\u200d](?=\p{L})/u,
];
const SHAPING_OR_INVISIBLE = new RegExp(`(${SHAPING.map(({ source }) => source).join("|")})|${INVISIBLE.source}`, "gu");

/** For comparing only: a name is shown as it was typed. Keeps the joiners that Persian, Hindi and emoji need. */
export function withoutInvisibles(text: string): string {
  return text
    .replace(BLANKS, " ")
    .replace(SHAPING_OR_INVISIBLE, "$1")
    .replaceAll("\ufe0f", "")
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .trim();
}

/**
 * The ways in which a name can be taken for another: as the same letters in any case, or as the same shapes, such as
 * Cyrillic "М" for "M", or "I" for "l". Two names look alike if they share one.
 */
export function looksOf(name: string): string[] {
  const letters = withoutInvisibles(name)
    .normalize("NFD")
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/\p{Pd}/gu, "-");
  const shapes = withLatinTwins(letters);
  return [letters, shapes, shapes.replaceAll("I", "l")].map((look) => look.toLowerCase());
}
