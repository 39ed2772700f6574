import { formatsOf, type Who } from "./formats.ts";

export const { date, listOf, number, percent, plural } = formatsOf("en-GB");

/** "You flip", "Mina flips". */
export function does({ name, isYou }: Who, you: string, they = `${you}s`): string {
  return isYou ? `You ${you}` : `${name} ${they}`;
}

/** In the middle of a sentence. */
export function whom({ name, isYou }: Who): string {
  return isYou ? "you" : name;
}
