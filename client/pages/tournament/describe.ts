import type { GameEntry } from "../../table/game-entry.ts";
import { language } from "../../text/language.ts";
import type { Overview } from "./overview.ts";
import { text } from "./text/index.ts";

/** In the largest unit that gives a whole number: "20 minutes", "2 hours". */
export function describeLength(seconds: number): string {
  const inUnit = (value: number, unit: string): string =>
    value.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
  if (seconds % 3600 === 0) return inUnit(seconds / 3600, "hour");
  return seconds % 60 === 0 ? inUnit(seconds / 60, "minute") : inUnit(seconds, "second");
}

/** "Numba · Race to 5". */
export function describeGame({ title, options: known }: GameEntry, options: Readonly<Record<string, unknown>>): string {
  // An option that names its choices has names that stand without its label.
  const named = known.flatMap(({ name, nameOf }) => {
    const value = options[name];
    return nameOf && typeof value === "number" ? nameOf(value) : [];
  });
  return [title, ...named].join(" · ");
}

export function describeFormat({ entry, options, seconds, seats }: Overview): string {
  const parts = [describeGame(entry, options), describeLength(seconds), text.tablesOf(seats)];
  // A line breaks only between parts.
  return parts.map((part) => part.replaceAll(" ", "\u00a0")).join(" · ");
}
