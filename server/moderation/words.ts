// The words that the host has added to the filter of names.
import type { HostWords, WordListName } from "../../shared/admin.ts";
import { findNameProblem, MAX_NAME_LENGTH, tidyName } from "../../shared/names.ts";
import type { Db } from "../platform/db/schema.ts";
import { RequestError } from "../platform/errors.ts";
import { fold } from "../players/spelling.ts";

/** Every node holds them all in memory, and reads them all at each change. */
export const MAX_WORDS = 1000;

/** In the form in which it is stored and compared. */
export function readWord(typed: string): string {
  const word = fold(tidyName(typed.normalize("NFKC")));
  if (!findNameProblem(word) && /[\p{L}\p{N}\p{So}]/u.test(word)) return word;
  const message = `A word needs a letter, a digit or an emoji, and has at most ${MAX_NAME_LENGTH} characters, none of them hidden.`;
  throw new RequestError(400, "bad-request", message);
}

export async function loadWords(db: Db): Promise<HostWords> {
  const rows = await db.selectFrom("name_words").selectAll().orderBy("word").execute();
  const on = (wanted: WordListName): string[] => rows.filter(({ list }) => list === wanted).map(({ word }) => word);
  return { forbidden: on("forbidden"), allowed: on("allowed") };
}

/** A word is on one list at most. False if it was on this one already. */
export async function saveWord(db: Db, word: string, list: WordListName): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("name_words")
    .values({ word, list })
    .onConflict((conflict) => conflict.column("word").doUpdateSet({ list }).where("name_words.list", "<>", list))
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

/** False if it was on neither list. */
export async function deleteWord(db: Db, word: string): Promise<boolean> {
  const { numDeletedRows } = await db.deleteFrom("name_words").where("word", "=", word).executeTakeFirstOrThrow();
  return numDeletedRows > 0n;
}
