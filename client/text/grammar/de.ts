import { formatsOf, type Who } from "./formats.ts";

export const { date, listOf, number, percent, plural } = formatsOf("de");

/** "Du nimmst", "Mina nimmt". */
export function does({ name, isYou }: Who, you: string, they: string): string {
  return isYou ? `Du ${you}` : `${name} ${they}`;
}

export function accusative({ name, isYou }: Who): string {
  return isYou ? "dich" : name;
}

export function dative({ name, isYou }: Who): string {
  return isYou ? "dir" : name;
}
