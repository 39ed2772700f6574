import { looksOf } from "./look-alikes.ts";

export const MAX_NAME_LENGTH = 20;

/** What stands for a deleted guest in whatever outlasts them. */
export const ERASED_NAME = "Guest";

export type NameProblem = "empty" | "too-long" | "control-characters";

const CONTROL_OR_DIRECTION = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
/** Picked up when copying from pages. The joiners that Persian, Hindi and emoji need are kept. */
const STRAY_INVISIBLES = /[\u00ad\u200b\u2060\ufeff]/g;
const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** No script stacks this many marks on one letter, joiners or not; a name that does would spill over its neighbours. */
const MARK_TOWER = /(\p{M}\p{Cf}*){6}/u;
/** One visible character can be of any length. This is room for twenty emoji of a family of four. */
const MAX_BYTES = 500;

export function tidyName(typed: string): string {
  return typed
    .replace(STRAY_INVISIBLES, "")
    .normalize("NFC")
    .replace(/\p{Zs}+/gu, " ")
    .trim();
}

export function findNameProblem(name: string, maxLength = MAX_NAME_LENGTH): NameProblem | undefined {
  if (CONTROL_OR_DIRECTION.test(name) || MARK_TOWER.test(name)) return "control-characters";
  if (!VISIBLE.test(name)) return "empty";
  if (name.length <= maxLength) return undefined;
  const fits =
    new TextEncoder().encode(name).length <= MAX_BYTES && [...new Intl.Segmenter().segment(name)].length <= maxLength;
  return fits ? undefined : "too-long";
}

/** The name, with the lowest number that it needs in order to have no look that is taken. */
export function numbered(name: string, isTaken: (look: string) => boolean): string {
  let shown = name;
  for (let number = 2; looksOf(shown).some(isTaken); number++) shown = `${name} ${number}`;
  return shown;
}

/** Numbers the names that look like an earlier one: Mina, mina, Theo become Mina, mina 2, Theo. */
export function tellApart(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const shown = numbered(name, (look) => taken.has(look));
    for (const look of looksOf(shown)) taken.add(look);
    return shown;
  });
}

export const CAT_NAMES = [
  "Mochi",
  "Biscuit",
  "Pickle",
  "Noodle",
  "Waffle",
  "Pepper",
  "Tofu",
  "Mango",
  "Whiskers",
  "Pudding",
  "Socks",
  "Miso",
  "Peanut",
  "Marble",
  "Nacho",
  "Clover",
] as const;
