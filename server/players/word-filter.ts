/**
 * What a name may not say. Refusing a child's own name is worse than letting a rude one by, so a short or ambiguous
 * term counts only as a word of its own. `WordList` does the matching, and `npm run bench:names` measures a change.
 */

import { WordList } from "./word-list.ts";
import { ABUSE } from "./words/abuse.ts";
import { BORROWED } from "./words/borrowed.ts";
import { STAFF } from "./words/staff.ts";

const offensive = new WordList(...ABUSE, BORROWED);
const staff = new WordList(STAFF);

export function isOffensive(name: string): boolean {
  return offensive.isIn(name);
}

export function posesAsStaff(name: string): boolean {
  return staff.isIn(name);
}
