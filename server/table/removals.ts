import type { Refusal } from "../../shared/refusal.ts";
import { illegal } from "../../shared/refusal.ts";
import { NOBODY } from "../../shared/seats.ts";
import type { Phase } from "../../shared/table.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import type { Play } from "../match/play.ts";
import { ERASED_GUEST } from "../players/guests.ts";
import type { Messenger } from "./audience.ts";
import type { Door } from "./door.ts";
import type { TableMode } from "./mode.ts";
import type { People, Person } from "./people.ts";
import type { Removal } from "./queries.ts";
import type { Seats } from "./seats.ts";
/** Past this, the oldest removal is forgotten. */
export const MAX_REMOVALS = 100;

/** What removing needs from its table. */
export interface RemovalHost {
  readonly phase: Phase;
  readonly hasDealt: boolean;
  readonly people: People;
  readonly seats: Seats;
  readonly play: Pick<Play, "match"> | undefined;
  readonly door: Pick<Door, "expel">;
  readonly mode: Pick<TableMode, "departed">;
  readonly audience: Messenger;
}

/** Takes people away from a table against their will, and remembers whom the host keeps out. */
export class Removals {
  constructor(
    private readonly table: RemovalHost,
    /** Oldest first. */
    public all: readonly Removal[],
  ) {}

  has(playerId: string): boolean {
    return this.all.some((removal) => removal.playerId === playerId);
  }

  remove(person: Person): void {
    const { playerId, name, face, wins } = person;
    const seat = this.table.hasDealt ? this.table.seats.of(person) : NOBODY;
    if (playerId) this.all = [...this.all, { playerId, name, face, seat, wins }].slice(-MAX_REMOVALS);
    this.putOut(person, "removed", name);
    this.table.door.expel(person.sessionId, CLOSE_CODES.removed, "The host removed you from the table.");
  }

  /** For a guest who is being deleted: nothing of theirs stays. */
  forget(playerId: string): void {
    const { people, seats, door } = this.table;
    const [person, removal] = [people.ofPlayer(playerId), this.take(playerId)];
    if (removal && this.isVacated(removal)) seats.vacate(removal.seat, ERASED_GUEST.name);
    if (!person) return;
    this.putOut(person, "left", ERASED_GUEST.name);
    door.expel(person.sessionId, CLOSE_CODES.removed, "This guest has been deleted.");
  }

  /** They may join again. Until the next deal, their seat and score are theirs again too. */
  letBack(playerId: string): Refusal | undefined {
    const removal = this.take(playerId);
    if (!removal) return illegal("not-removed");
    const { seats, play } = this.table;
    const seat = seats.all[removal.seat];
    // Not in a later match that was dealt to a bot, or they would be credited with its play.
    const isTheirs = this.isVacated(removal) || (seat?.status === "bot" && (seat.leftAt !== undefined || !play));
    if (isTheirs) seats.giveBack(removal.seat, removal, removal.wins);
    return undefined;
  }

  private take(playerId: string): Removal | undefined {
    const removal = this.all.find((each) => each.playerId === playerId);
    this.all = this.all.filter((each) => each !== removal);
    return removal;
  }

  /** Whether the finished match still shows them in their seat. */
  private isVacated({ seat, name }: Removal): boolean {
    const shown = this.table.seats.all[seat];
    return shown?.status === "left" && shown.occupant.playerId === "" && shown.occupant.name === name;
  }

  private putOut(person: Person, reason: "left" | "removed", shownName: string): void {
    const { people, seats, mode, audience, hasDealt, phase, play } = this.table;
    const seat = seats.of(person);
    audience.tellAll("left", { seat, reason });
    mode.departed(person);
    if (!hasDealt) people.remove(person);
    else if (phase === "over") seats.vacate(seat, shownName);
    else seats.giveToBot(seat, play?.match.actionCount);
  }
}
