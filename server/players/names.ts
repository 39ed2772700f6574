import { randomInt } from "node:crypto";
import { at } from "../../shared/lists.ts";
import { CAT_NAMES, findNameProblem, MAX_NAME_LENGTH, type NameProblem, tidyName } from "../../shared/names.ts";
import { FACES, type Face } from "../../shared/table.ts";
import { RequestError } from "../platform/errors.ts";
import { isOffensive } from "./word-filter.ts";

const MESSAGES: Record<NameProblem | "offensive", string> = {
  empty: "A name needs at least one visible character.",
  "too-long": `A name has at most ${MAX_NAME_LENGTH} characters.`,
  "control-characters": "A name cannot hold control characters, direction marks or stacked accents.",
  offensive: "That name has a word that is not allowed here. Choose another.",
};

/** The name as it will be shown. Throws a RequestError that names the cause. */
export function acceptName(typed: string): string {
  const name = tidyName(typed);
  const problem = findNameProblem(name) ?? (isOffensive(name) ? "offensive" : undefined);
  if (problem) throw new RequestError(400, `name-${problem}`, MESSAGES[problem]);
  return name;
}

function unusedOf<T>(choices: readonly T[], taken: readonly T[]): T {
  const free = choices.filter((choice) => !taken.includes(choice));
  const pool = free.length > 0 ? free : choices;
  return at(pool, randomInt(pool.length));
}

export function madeUpName(taken: readonly string[] = []): string {
  return unusedOf<string>(CAT_NAMES, taken);
}

export function anyFace(taken: readonly Face[] = []): Face {
  return unusedOf(FACES, taken);
}

/** For a face that was stored. */
export function faceNamed(name: string): Face {
  return FACES.find((face) => face === name) ?? FACES[0];
}
