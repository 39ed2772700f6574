import { formatsOf, type Who } from "./formats.ts";

export const { date, listOf, number, percent, plural } = formatsOf("fr");

/** "Tu gagnes", "Mina gagne". */
export function does({ name, isYou }: Who, they: string, you = `${they}s`): string {
  return isYou ? `Tu ${you}` : `${name} ${they}`;
}

/** After a preposition. */
export function whom({ name, isYou }: Who): string {
  return isYou ? "toi" : name;
}

/** "de Mina", "d’Alice". */
export function of(name: string): string {
  return /^\p{Bidi_Control}?[aeiouàâéèêîô]/iu.test(name) ? `d’${name}` : `de ${name}`;
}
