import { formatsOf, type Who } from "./formats.ts";

export const { date, listOf, number, percent } = formatsOf("ja");

/** The particle after it gives its part in the sentence. */
export function whom({ name, isYou }: Who): string {
  return isYou ? "あなた" : name;
}
