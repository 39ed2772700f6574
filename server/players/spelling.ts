/** Reads a name as a row of characters, each with all that it may stand for, and marks where its words meet. */
import { resolveConfusablesTransformer } from "obscenity";
import { latinTwinOf, withLatinTwins, withoutInvisibles } from "../../shared/look-alikes.ts";

export interface Character {
  /** In lower case. "" means that it may be passed over, as a dot or a repeated letter may. */
  readonly readings: readonly string[];
  readonly isLetter: boolean;
  readonly startsWord: boolean;
  readonly endsWord: boolean;
  /** A word surely starts here. After the digit of "b1tch", or the kanji of "死ね", one only may. */
  readonly followsGap: boolean;
  /** The "L" of "Ana L". */
  readonly isInitial: boolean;
}

export type Spelling = readonly Character[];

/** A run of one case or script, a number, or any other single character. */
const PIECE =
  /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+|\p{sc=Han}+|[\p{sc=Hiragana}ー]+|[\p{sc=Katakana}ー]+|[\p{Lo}\p{M}]+|./gu;

interface Piece {
  readonly text: string;
  /** The rest of the name on either side. */
  readonly before: string;
  readonly after: string;
}

const STAND_INS: Record<string, string> = {
  ...{ 0: "o", 1: "i", 2: "z", 3: "e", 4: "a", 5: "s", 6: "g", 7: "t", 8: "b", 9: "g", "@": "a", $: "s", "€": "e" },
  ...{ ä: "ae", ö: "oe", ü: "ue", ß: "ss", ı: "i", ꜰ: "f", ɪ: "i", ι: "i", и: "u", v: "u" },
};
/** Only between letters: "Ana!", "Ana1" and "***" hide nothing. */
const INNER_STAND_INS: Record<string, string> = {
  ...{ 1: "l", 4: "u", "@": "u", "!": "i l", "¡": "i", "|": "i l", "+": "t", "(": "c" },
  ...{ "*": "a e i o u c g s", "#": "a e i o u h" },
};
const confusables = resolveConfusablesTransformer();

const isLetter = (text: string): boolean => /^\p{L}/u.test(text);

/** Katakana become hiragana, since a word may be written in either. */
export function fold(text: string): string {
  return text.toLowerCase().replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

export function withoutAccents(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
}

function disguisedBy(character: string, { before, after }: Piece): string[] {
  const isInner = /\p{L}\S{0,2}$/u.test(before) && /^\S{0,2}\p{L}/u.test(after);
  const code = character.codePointAt(0) ?? 0;
  return [
    latinTwinOf(character),
    code > 0x7f && String.fromCodePoint(confusables.transform(code) ?? code),
    character === "I" && /\p{Ll}$/u.test(before) && "l",
    STAND_INS[character.toLowerCase()],
    isInner && INNER_STAND_INS[character],
  ].flatMap((readings) => (readings ? readings.split(" ") : []));
}

/** "fuuuck" and "biitch" are drawn out. "Putta" and "rapper" are not, for those letters double in ordinary words. */
function isDrawnOut(letters: readonly string[], place: number): boolean {
  const letter = letters[place] ?? "";
  if (letters[place - 1] !== letter) return false;
  return "aiuhkxyz".includes(letter) || letters[place - 2] === letter || letters[place + 1] === letter;
}

/** Whether the nearest word on that side is a single letter. */
const followsLoneLetter = ({ before }: Piece): boolean => /(?<!\p{L})\p{L}[^\p{L}\d]+$/u.test(before);
const precedesLoneLetter = ({ after }: Piece): boolean => /^[^\p{L}\d]+\p{L}(?!\p{L})/u.test(after);

/** An age or a year is a number. Digits may be letters only before a letter, or singly after one: "5hit", "put4". */
function isNumber(piece: Piece): boolean {
  const { text, before, after } = piece;
  if (!/^\d/.test(text) || isLetter(after)) return false;
  return text.length > 1 || !(/[\p{L}$@]$/u.test(before) || followsLoneLetter(piece) || precedesLoneLetter(piece));
}

function charactersOf(piece: Piece, mayBeDisguised: boolean): Character[] {
  const { text, before, after } = piece;
  const characters = [...text];
  const folded = characters.map(fold);
  const isWord = isLetter(text);
  const isLone = isWord && characters.length === 1;
  // "C A S S" is one word, and so is "Cl4ss".
  const startsWord = isWord ? !(isLone && followsLoneLetter(piece)) : !/\p{L}$/u.test(before);
  const endsWord = isWord ? !(isLone && precedesLoneLetter(piece)) : !isLetter(after);
  const changesScript = /^\p{Lo}/u.test(text) && /\p{L}$/u.test(before);
  const followsGap = isWord && startsWord && !changesScript && !/\p{L}[\d@$!|*#€]+$/u.test(before);
  const isInitial = isLone && /\p{L}{3}[ ._]?$/u.test(before);
  const hasDisguises = mayBeDisguised && !isNumber(piece);
  return characters.map((character, place) => {
    const readings = [character, withoutAccents(character), ...(hasDisguises ? disguisedBy(character, piece) : [])];
    if (!isWord || isDrawnOut(folded, place)) readings.push("");
    return {
      readings: [...new Set(readings)].map(fold),
      isLetter: isWord,
      startsWord: startsWord && place === 0,
      endsWord: endsWord && place === characters.length - 1,
      followsGap: followsGap && place === 0,
      isInitial,
    };
  });
}

function spell(name: string): Spelling {
  // A name that is plainly in another script is read as written, or "Рита" would be a Spanish insult.
  const mayBeDisguised = /\p{sc=Latin}/u.test(name) || !/(?!\p{sc=Latin})\p{L}/u.test(withLatinTwins(name));
  return [...name.matchAll(PIECE)].flatMap(({ 0: text, index }) =>
    charactersOf({ text, before: name.slice(0, index), after: name.slice(index + text.length) }, mayBeDisguised),
  );
}

/** A capital starts a word in "HijoDePuta", but not in "pUtA", so a name that might be either is read both ways. */
export function spellingsOf(name: string): Spelling[] {
  // An accent that is still apart from its letter is decoration.
  const plain = withoutInvisibles(name).replace(/[\u0300-\u036f]|\p{Me}/gu, "");
  const hasOddCapitals = /\p{Ll}\p{Lu}(?!\p{Ll}{2})|\p{Lu}{2}\p{Ll}|^\p{Ll}\p{Lu}/u.test(plain);
  return hasOddCapitals ? [spell(plain), spell(plain.toLowerCase())] : [spell(plain)];
}
