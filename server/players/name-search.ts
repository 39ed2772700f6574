import { withoutInvisibles } from "../../shared/look-alikes.ts";
import { fold, withoutAccents } from "./spelling.ts";

/** What a search compares: a name without its case, accents, width, spaces and punctuation. */
export function searchKeyOf(name: string): string {
  // By way of capitals, so that "ß" meets "SS". A sigma's small form depends on whether the word ends there.
  const folded = fold(withoutInvisibles(name).normalize("NFKC").toUpperCase()).replaceAll("ς", "σ");
  return withoutAccents(folded).replace(/[\s\p{P}\p{Cc}\p{Cs}]/gu, "");
}

/** A guest's name is never stored without its key. */
export function nameColumns(name: string): { name: string; name_key: string } {
  return { name, name_key: searchKeyOf(name) };
}
