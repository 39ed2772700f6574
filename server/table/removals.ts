import { isLeaversWin, type MatchResult } from "../../shared/ending.ts";
import { REASONS } from "../../shared/reasons.ts";
import type { Refusal } from "../../shared/refusal.ts";
import { illegal } from "../../shared/refusal.ts";
import type { Seat } from "../../shared/seats.ts";
import { NOBODY } from "../../shared/seats.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import { ERASED_GUEST } from "../players/guests.ts";
import type { Messenger } from "./audience.ts";
import type { Dealer } from "./dealer.ts";
import type { Door } from "./door.ts";
import type { TableMode } from "./mode.ts";
import { type People, type Person, renamedIn } from "./people.ts";
import type { Removal } from "./queries.ts";
import type { Seats } from "./seats.ts";

/** Past this, the oldest removal is forgotten. */
const MAX_REMOVALS = 100;

/** What removing needs from its table. */
export interface RemovalHost {
  readonly result: MatchResult | undefined;
  readonly comingResult: MatchResult | undefined;
  readonly hasDealt: boolean;
  readonly people: People;
  readonly seats: Seats;
  readonly dealer: Pick<Dealer, "actionCount">;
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

  get keptOut(): Removal[] {
    return this.all.filter(({ isLetBack }) => !isLetBack);
  }

  has(playerId: string): boolean {
    return this.keptOut.some((removal) => removal.playerId === playerId);
  }

  remove(person: Person): void {
    const { playerId, name, face } = person;
    const { hasDealt, seats, comingResult } = this.table;
    const seat = hasDealt ? seats.of(person) : NOBODY;
    // The record has this win already, but it will be scored only after they have gone.
    const hasJustWon = comingResult?.winner === seat && !isLeaversWin(comingResult);
    const wins = person.wins + Number(hasJustWon);
    if (playerId) this.all = [...this.all, { playerId, name, face, seat, wins, isLetBack: false }].slice(-MAX_REMOVALS);
    this.putOut(person, "removed", name);
    this.table.door.expel(person.sessionId, CLOSE_CODES.removed, "The host removed you from the table.");
  }

  /** For a guest who is being deleted: nothing of theirs stays. */
  forget(playerId: string): void {
    const { people, seats, door } = this.table;
    const [person, removal] = [people.ofPlayer(playerId), this.take(playerId)];
    if (removal && this.isVacated(removal)) seats.vacate(removal.seat, ERASED_GUEST.name);
    if (person) {
      this.putOut(person, "left", ERASED_GUEST.name);
      door.expel(person.sessionId, CLOSE_CODES.removed, "This guest has been deleted.");
    }
    people.forget(playerId);
  }

  /** For a guest whom the site's host has banned. A seat that they leave is nameless, as no rename could find it. */
  ban(playerId: string): void {
    const { people, door } = this.table;
    const person = people.ofPlayer(playerId);
    // Or a seat would be kept for them as soon as there was one.
    if (!this.has(playerId)) this.take(playerId);
    if (!person) return;
    this.putOut(person, "removed", ERASED_GUEST.name);
    door.expel(person.sessionId, CLOSE_CODES.removed, REASONS.banned);
  }

  rename(playerId: string, name: string): void {
    const removal = this.all.find((each) => each.playerId === playerId);
    if (!removal) return;
    if (this.isVacated(removal)) this.table.seats.vacate(removal.seat, name);
    this.all = renamedIn(this.all, playerId, name);
  }

  letBack(playerId: string): Refusal | undefined {
    if (!this.has(playerId)) return illegal("not-removed");
    this.all = this.all.map((removal) => (removal.playerId === playerId ? { ...removal, isLetBack: true } : removal));
    return undefined;
  }

  /** For a new deal, in which the seats that they had are others'. */
  forgetSeats(): void {
    this.all = this.all.map((removal) => ({ ...removal, seat: NOBODY }));
  }

  /** Gives those who were let back a seat, with their score, as soon as there is one. In the waiting room they find their own. */
  review(): void {
    const { people, seats, hasDealt, result, comingResult } = this.table;
    // A winner who came back now would be given the win again.
    if (comingResult) return;
    for (const removal of this.all.filter(({ isLetBack }) => isLetBack)) {
      const needsSeat = hasDealt && !people.ofPlayer(removal.playerId);
      const seat = [removal.seat, ...seats.all.keys()].find((each) => needsSeat && this.isFreeFor(removal, each));
      if (needsSeat && seat === undefined) continue;
      this.take(removal.playerId);
      if (seat !== undefined)
        seats.giveBack(seat, removal, removal.wins, result !== undefined && seat !== removal.seat);
    }
  }

  /** Their own seat in the match that they were dealt into, or a bot's whose play cannot be taken for theirs. */
  private isFreeFor(removal: Removal, seat: Seat): boolean {
    const { seats, result, dealer } = this.table;
    const isOwn = seat === removal.seat;
    if (seats.all[seat]?.status !== "bot") return isOwn && this.isVacated(removal);
    if (isOwn && seats.at(seat).leftAt !== undefined) return true;
    return result ? result.winner !== seat : dealer.actionCount === undefined;
  }

  private take(playerId: string): Removal | undefined {
    const removal = this.all.find((each) => each.playerId === playerId);
    this.all = this.all.filter((each) => each !== removal);
    return removal;
  }

  /** Whether the finished match still shows them in their seat. */
  isVacated({ seat, name }: Removal): boolean {
    const shown = this.table.seats.all[seat];
    return shown?.status === "left" && shown.occupant.playerId === "" && shown.occupant.name === name;
  }

  private putOut(person: Person, reason: "left" | "removed", shownName: string): void {
    const { people, seats, mode, audience, hasDealt, result, comingResult, dealer } = this.table;
    const seat = seats.of(person);
    if (seat === NOBODY) audience.tell(person.sessionId, "left", { seat, reason });
    else audience.tellAll("left", { seat, reason });
    mode.departed(person);
    if (!hasDealt || seat === NOBODY) people.remove(person);
    else if (result ?? comingResult) seats.vacate(seat, shownName);
    else seats.giveToBot(seat, dealer.actionCount, reason === "removed");
  }
}
