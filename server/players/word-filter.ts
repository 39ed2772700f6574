/**
 * What a name may not say. Refusing a child's own name is worse than letting a rude one by, so a short or ambiguous
 * term counts only as a word of its own. `WordList` does the matching, and `npm run bench:names` measures a change.
 */

import type { HostWords } from "../../shared/admin.ts";
import { WordList } from "./word-list.ts";
import { ABUSE } from "./words/abuse.ts";
import { BORROWED } from "./words/borrowed.ts";
import { STAFF } from "./words/staff.ts";

const offensive = new WordList(...ABUSE, BORROWED);
const staff = new WordList(STAFF);
let hostWords: WordList | undefined;

/** So few Latin letters are part of too many innocent names. */
const AMBIGUOUS = /^\p{sc=Latin}{1,3}$/u;

/** What the site's host has added. A process runs one server, so there is one such list. */
export function setHostWords({ forbidden, allowed }: HostWords): void {
  const words = forbidden.filter((word) => AMBIGUOUS.test(word));
  const anywhere = forbidden.filter((word) => !AMBIGUOUS.test(word));
  hostWords = forbidden.length + allowed.length > 0 ? new WordList({ words, anywhere, idioms: allowed }) : undefined;
}

export function isOffensive(name: string): boolean {
  return offensive.isIn(name, hostWords);
}

export function posesAsStaff(name: string): boolean {
  return staff.isIn(name, hostWords);
}
