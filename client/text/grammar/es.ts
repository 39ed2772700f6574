import { formatsOf, type Who } from "./formats.ts";

export const { date, listOf, number, percent, plural } = formatsOf("es");

/** "Ganas", "Mina gana": the verb alone says "you". */
export function does({ name, isYou }: Who, they: string, you = `${they}s`): string {
  return isYou ? you.charAt(0).toUpperCase() + you.slice(1) : `${name} ${they}`;
}

/** After a preposition. */
export function whom({ name, isYou }: Who): string {
  return isYou ? "ti" : name;
}
