import type { Phase } from "../../shared/table.ts";
import { NEVER, now } from "../platform/clock.ts";
import type { Messenger } from "./audience.ts";
import type { Door } from "./door.ts";
import type { TableMode } from "./mode.ts";
import type { People, Person } from "./people.ts";
import type { Seats } from "./seats.ts";
/** Someone who drops without having answered is waited for this long, so that a reload is not taken for a yes. */
export const RELOAD_MS = 10_000;

/** What a rematch needs from its table. */
export interface RematchHost {
  readonly phase: Phase;
  readonly people: People;
  readonly seats: Seats;
  readonly door: Pick<Door, "keepAsWatcher">;
  readonly mode: Pick<TableMode, "refusalOfRematch" | "rematchWaitMs">;
  readonly audience: Messenger;
}

/** Decides when the next match begins at a table, and who is in it. */
export class Rematch {
  private answersDueAt = NEVER;

  constructor(private readonly table: RematchHost) {}

  get beginsAt(): number {
    if (!this.isAskedFor) return NEVER;
    const answeredAt = Math.max(0, ...this.undecided.map(({ awaySince = NEVER }) => awaySince + RELOAD_MS));
    return Math.min(answeredAt, this.answersDueAt);
  }

  review(): void {
    const { rematchWaitMs = NEVER } = this.table.mode;
    this.answersDueAt = this.isAskedFor ? Math.min(this.answersDueAt, now() + rematchWaitMs) : NEVER;
  }

  /** Where the mode sets a time to answer, whoever has not loses their seat. Elsewhere it is kept for them. */
  seatPlayers(): void {
    const { people, seats, door, mode, audience } = this.table;
    for (const person of mode.rematchWaitMs === undefined ? [] : this.undecided) {
      audience.tellAll("left", { seat: seats.of(person), reason: "no-answer" });
      seats.giveToBot(seats.of(person));
      door.keepAsWatcher(person);
    }
    for (const person of people.all) Object.assign(person, { salt: "", wantsRematch: false });
    seats.refill();
  }

  private get isAskedFor(): boolean {
    const { phase, mode, people } = this.table;
    return phase === "over" && !mode.refusalOfRematch && people.connected.some(({ wantsRematch }) => wantsRematch);
  }

  private get undecided(): Person[] {
    return this.table.people.all.filter(({ wantsRematch, hasLeft }) => !wantsRematch && !hasLeft);
  }
}
