// The sentences for who left a table and why, and for whose win it is: the same live, in the waiting room and in a replay.
import type { Concession } from "../../shared/ending.ts";
import type { ServerMessages } from "../../shared/table.ts";
import type { Person } from "../parts/people.ts";
import { text } from "../text/index.ts";
import { seating } from "../text/seating.ts";
import { tournaments } from "../text/tournaments.ts";

export function sayLeft(person: Person, reason: ServerMessages["left"]["reason"] | "resigned"): string {
  const { left, noAnswer } = seating;
  const removed = person.isInTournament ? left : seating.removed;
  return { left, removed, "no-answer": noAnswer, resigned: text.table.resigned }[reason](person);
}

/** What to say of those who have come since `before`. A page that has just opened is told only of its own player. */
export function sayTakeovers(people: readonly Person[], before: readonly Person[] | undefined): string[] {
  const isNew = ({ seat, playerId, isYou }: Person): boolean => (before ? before[seat]?.playerId !== playerId : isYou);
  return people
    .filter((person) => person.tookOverFrom && isNew(person))
    .map((person) => seating.tookOver(person, person.tookOverFrom));
}

export function sayConceded(person: Person, cause: Concession): string {
  return { resignation: text.table.resigned, leaving: seating.left, absence: seating.awayTooLong }[cause](person);
}

export function sayWinner(person: Person): string {
  if (!person.botWon) return text.end.wins(person);
  return person.isInTournament ? tournaments.nextBestWins : seating.botWins(person);
}
