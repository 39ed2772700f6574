import { allLocales } from "@faker-js/faker";
import { acceptName } from "../../server/players/names.ts";

/** The distinct names of these kinds, such as "first_name", in all of faker's locales. */
export function realNames(...kinds) {
  const lists = Object.values(allLocales).flatMap(({ person }) => kinds.map((kind) => person?.[kind] ?? {}));
  return [...new Set(lists.flatMap((byGender) => Object.values(byGender).flat()))];
}

/** The code of the error, unless the name is accepted or only too long. */
export function refusalOf(name) {
  try {
    acceptName(name);
  } catch ({ code }) {
    if (code !== "name-too-long") return code;
  }
  return undefined;
}
