import type { Person } from "../parts/people.ts";
import { handicaps } from "../text/handicaps.ts";
import type { Line } from "./game-table.ts";

/** Tells of the delays that the host has changed between two looks at the same table. The news has room for one. */
export function newDelays(before: readonly Person[], after: readonly Person[]): Line[] {
  return after
    .filter(({ seat, delayMs, status, name }) => {
      const was = before[seat];
      return was?.name === name && was.status === status && was.delayMs !== delayMs;
    })
    .map((person, index) => ({
      text: handicaps.changed(person, person.delayMs),
      ...(index === 0 && { news: "plain" }),
    }));
}
