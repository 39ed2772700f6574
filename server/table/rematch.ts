import type { Phase } from "../../shared/table.ts";
import { NEVER, now } from "../platform/clock.ts";
import type { Messenger } from "./audience.ts";
import type { Door } from "./door.ts";
import type { TableMode } from "./mode.ts";
import type { People, Person } from "./people.ts";
import type { Seats } from "./seats.ts";

/** Where no time to answer is set, someone who drops is waited for this long, so that a reload is not taken for a yes. */
const RELOAD_MS = 10_000;
/** The host may be the one who has wandered off, so this long after the first asked, anyone may start. */
export const PATIENCE_MS = 30_000;

/** What a rematch needs from its table. */
export interface RematchHost {
  readonly phase: Phase;
  readonly people: People;
  readonly seats: Seats;
  readonly door: Pick<Door, "keepAsWatcher">;
  readonly mode: Pick<TableMode, "refusalOfRematch" | "rematchWaitMs">;
  readonly audience: Messenger;
  lineUp(): void;
}

/** Decides when the next match begins at a table, and who is in it. */
export class Rematch {
  private answersDueAt = NEVER;
  anyoneMayStartAt = NEVER;

  constructor(private readonly table: RematchHost) {}

  get beginsAt(): number {
    if (!this.isAskedFor) return NEVER;
    const { undecided, answersDueAt } = this;
    if (undecided.length > 0 && answersDueAt !== NEVER) return answersDueAt;
    return Math.max(0, ...undecided.map(({ awaySince = NEVER }) => awaySince + RELOAD_MS));
  }

  review(): void {
    const { rematchWaitMs = NEVER } = this.table.mode;
    this.answersDueAt = this.isAskedFor ? Math.min(this.answersDueAt, now() + rematchWaitMs) : NEVER;
    this.anyoneMayStartAt = this.isAskedFor ? Math.min(this.anyoneMayStartAt, now() + PATIENCE_MS) : NEVER;
  }

  /** Where the mode sets a time to answer, whoever has not loses their seat. Elsewhere it is kept for them. */
  seatPlayers(): void {
    const { seats, door, mode, audience } = this.table;
    for (const person of mode.rematchWaitMs === undefined ? [] : this.undecided) {
      audience.tellAll("left", { seat: seats.of(person), reason: "no-answer" });
      seats.giveToBot(seats.of(person));
      door.keepAsWatcher(person);
    }
    // While their answers still count: a yes keeps the seat of someone who resigned, and is away.
    this.table.lineUp();
    this.forgetAnswers();
  }

  forgetAnswers(): void {
    for (const person of this.table.people.all) Object.assign(person, { salt: "", wantsRematch: false });
  }

  /** Whoever starts answers for all who are here. */
  agreeForAll(): void {
    for (const person of this.table.people.connected) person.wantsRematch = true;
  }

  private get isAskedFor(): boolean {
    const { phase, mode, people } = this.table;
    return phase === "over" && !mode.refusalOfRematch && people.connected.some(({ wantsRematch }) => wantsRematch);
  }

  /** Among strangers a yes counts only while its player is there, or the others would be dealt in against nobody. */
  private get undecided(): Person[] {
    const { seats, mode } = this.table;
    // A newcomer came to play, and has said so by coming.
    const saidYes = (person: Person): boolean => person.wantsRematch || seats.at(seats.of(person)).isNewcomer;
    const counts = ({ isConnected }: Person): boolean => isConnected || mode.rematchWaitMs === undefined;
    return seats.staying.filter((person) => !(saidYes(person) && counts(person)));
  }
}
