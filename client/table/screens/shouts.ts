import type { VerdictClaim } from "../../../shared/table.ts";
import type { Person } from "../../parts/people.ts";
import { handicaps } from "../../text/handicaps.ts";
import type { Commentary } from "../commentary.ts";
import type { PressHints } from "./press-hints.ts";

/**
 * The bubbles of claims. The server holds a delayed one back, and drops it if the verdict comes first. Its presser sees
 * it at once, unless others look at the same screen, where nobody is "you".
 */
export class Shouts {
  constructor(
    private readonly commentary: Commentary,
    private readonly hints: PressHints,
    private readonly word = "",
  ) {}

  pressed(person: Person | undefined): void {
    if (!person?.isYou || person.delayMs === 0) return;
    this.show(person);
    this.hints.say(handicaps.waiting(person.delayMs));
  }

  heard(person: Person | undefined): void {
    if (person && !(person.isYou && person.delayMs > 0)) this.show(person);
  }

  judged([first]: readonly VerdictClaim[], people: readonly Person[]): void {
    const person = first?.delayMs && first.outcome !== "late" ? people[first.seat] : undefined;
    if (person && !person.isYou && this.commentary.bubbles.peek()[person.seat]?.kind !== "shout") this.show(person);
  }

  private show({ seat }: Person): void {
    this.commentary.say(seat, { kind: "shout", text: this.word });
  }
}
