// The sentences for who left a table and why, and for whose win it is: the same live, in the waiting room and in a replay.
import type { Concession } from "../../shared/ending.ts";
import type { ServerMessages } from "../../shared/table.ts";
import type { Person } from "../parts/people.ts";
import { text } from "../text/index.ts";
import { seating } from "../text/seating.ts";

export function sayLeft(person: Person, reason: ServerMessages["left"]["reason"] | "resigned"): string {
  const { left, removed, noAnswer } = seating;
  return { left, removed, "no-answer": noAnswer, resigned: text.table.resigned }[reason](person);
}

export function sayConceded(person: Person, cause: Concession): string {
  return { resignation: text.table.resigned, leaving: seating.left, absence: seating.awayTooLong }[cause](person);
}

export function sayWinner(person: Person): string {
  return person.botWon ? seating.botWins(person) : text.end.wins(person);
}
