import { randomInt } from "node:crypto";
import { FACES, type Face } from "../../shared/faces.ts";
import { at } from "../../shared/lists.ts";
import { CAT_NAMES, findNameProblem, MAX_NAME_LENGTH, type NameProblem, tidyName } from "../../shared/names.ts";
import { RequestError } from "../platform/errors.ts";
import { leadsOffSite } from "./contact-details.ts";
import { isOffensive, posesAsStaff } from "./word-filter.ts";

type ContentProblem = "offensive" | "link" | "staff" | "forced";

const MESSAGES: Record<NameProblem | ContentProblem, string> = {
  empty: "A name needs at least one visible character.",
  "too-long": `A name has at most ${MAX_NAME_LENGTH} characters.`,
  "control-characters": "A name cannot hold control characters, direction marks or stacked accents.",
  offensive: "That name has a word that is not allowed here. Choose another.",
  link: "A name cannot hold a link, an address, a phone number or a handle.",
  staff: "That name looks like the site's staff. Choose another.",
  forced: "The site's host has chosen your name, so you cannot change it.",
};

function findContentProblem(name: string): ContentProblem | undefined {
  if (isOffensive(name)) return "offensive";
  if (leadsOffSite(name)) return "link";
  return posesAsStaff(name) ? "staff" : undefined;
}

interface NameRefusal {
  readonly reason: `name-${NameProblem | ContentProblem}`;
  readonly message: string;
}

/**
 * The name as it will be shown, or why it cannot be.
 * A guest may keep their `stored` name, although the rules may have grown stricter since they chose it.
 */
export function readName(typed: string, stored?: string, isForced = false): string | NameRefusal {
  const name = tidyName(typed);
  if (name === stored) return name;
  const problem = isForced ? "forced" : (findNameProblem(name) ?? findContentProblem(name));
  return problem ? { reason: `name-${problem}`, message: MESSAGES[problem] } : name;
}

/** Node compiles each pattern on first use and again on the second, which would otherwise hold up a match for 30 ms. */
export function compileNameChecks(): void {
  for (const name of ["Mina", "Theo", "健二", "さくら"]) readName(name);
}

/** The same for a request, which gets a RequestError that names the cause. */
export function acceptName(typed: string, stored?: string, isForced = false): string {
  const name = readName(typed, stored, isForced);
  if (typeof name === "string") return name;
  throw new RequestError(isForced ? 403 : 400, name.reason, name.message);
}

/** The site's host is held to the form of a name, but not to the filter of words. */
export function acceptForcedName(typed: string): string {
  const name = tidyName(typed);
  const problem = findNameProblem(name);
  if (problem) throw new RequestError(400, `name-${problem}`, MESSAGES[problem]);
  return name;
}

/** For the name of an event. Strangers are shown a public one, so that may hold no more than a player's name may. */
export function acceptTitle(typed: string, maxLength: number, isPublic: boolean): string {
  const title = tidyName(typed);
  const problem = findNameProblem(title, maxLength) ?? findContentProblem(title);
  if (!problem || (!isPublic && (problem === "link" || problem === "staff"))) return title;
  const message = problem === "too-long" ? `That name may have at most ${maxLength} characters.` : MESSAGES[problem];
  throw new RequestError(400, `name-${problem}`, message);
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
