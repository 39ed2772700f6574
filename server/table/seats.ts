import type { Leaver, MatchResult } from "../../shared/ending.ts";
import { isLeaversWin } from "../../shared/ending.ts";
import { at } from "../../shared/lists.ts";
import { tellApart } from "../../shared/names.ts";
import { NOBODY, type Seat } from "../../shared/seats.ts";
import { lineUpAfresh, lineUpAgain, newBot, placeForOneMore, type TableSize } from "./line-up.ts";
import { type Identity, type People, Person } from "./people.ts";
import type { StoredSeat } from "./queries.ts";
import { SeatState } from "./seat-state.ts";
import { type Seating, storeSeating } from "./stored-seats.ts";

/** Stand-ins never shout, so left to themselves they could play for ever. */
const MAX_UNATTENDED_ACTIONS = 500;

/** The seats of the present match, or of the next one. They are filled from the table's people, and from bots. */
export class Seats implements Seating {
  readonly people: People;
  first: Identity | undefined;
  scoredTo: number;
  private list: SeatState[];
  private unattendedActions = 0;
  private toldApart: { readonly given: string; readonly shown: readonly string[] } | undefined;

  constructor({ people, all, first, scoredTo }: Seating) {
    this.people = people;
    this.list = [...all];
    this.first = first;
    this.scoredTo = scoredTo;
  }

  get all(): readonly SeatState[] {
    return this.list;
  }

  /** The people who have no seat. */
  get bench(): Person[] {
    return this.people.all.filter((person) => this.of(person) === NOBODY);
  }

  /** The people who have a seat, and mean to keep it for the next match. */
  get staying(): Person[] {
    return this.list.flatMap(({ person }) => (person && !person.hasLeft && !person.sitsOut ? person : []));
  }

  get stored(): StoredSeat[] {
    return storeSeating(this, this.bench);
  }

  get leavers(): Leaver[] {
    return this.list.flatMap(({ leftAt: action, status, wasRemoved }, seat) => {
      if (action === undefined || status === "player") return [];
      if (status !== "bot") return { seat, action, reason: status };
      return { seat, action, reason: wasRemoved ? "removed" : "left" };
    });
  }

  get botCount(): number {
    return this.list.filter(({ person }) => !person).length;
  }

  /** Of the seats, and then of the bench. */
  get names(): readonly string[] {
    const names = [...this.list.map(({ occupant }) => occupant), ...this.bench].map(({ name }) => name);
    const given = names.join("\n");
    if (this.toldApart?.given !== given) this.toldApart = { given, shown: tellApart(names) };
    return this.toldApart.shown;
  }

  /** With nobody here, the first who still plays. NOBODY while the host is on the bench. */
  get host(): Seat {
    const { host } = this.people;
    return host ? this.of(host) : this.list.findIndex(({ status }) => status === "player");
  }

  /** Whether stand-ins alone have played for too long. */
  get isIdle(): boolean {
    return this.unattendedActions >= MAX_UNATTENDED_ACTIONS && this.isUnattended;
  }

  countAction(): void {
    this.unattendedActions = this.isUnattended ? this.unattendedActions + 1 : 0;
  }

  at(seat: Seat): SeatState {
    return at(this.list, seat);
  }

  of(occupant: Identity | undefined): Seat {
    return this.list.findIndex((seat) => seat.occupant === occupant);
  }

  ofSession(sessionId: string): Seat {
    return this.of(this.people.ofSession(sessionId));
  }

  /** In the waiting room. */
  arrange(size: TableSize): void {
    this.list = lineUpAfresh(this.list, this.people.all, this.coming, size);
  }

  /** While a rematch is due. Those who have gone make way for the bench, or else for bots. */
  refill(size: TableSize, areBotsReset: boolean): void {
    for (const [index, seat] of this.list.entries()) {
      const { person, hasResigned } = seat;
      if (person?.hasLeft || (hasResigned && !person?.isConnected && !person?.wantsRematch)) this.giveToBot(index);
      Object.assign(this.at(index), { hasResigned: false, leftAt: undefined, isNewcomer: false, displaced: undefined });
      this.at(index).successorsHandicap.delayMs = 0;
    }
    this.list = lineUpAgain(this.list, this.coming, size, areBotsReset);
  }

  /** After a match that `winner` won. Without room, the person stays on the bench. */
  seatNewcomer(person: Person, size: TableSize, winner: Seat): void {
    const seat = placeForOneMore(this.list, size, winner);
    if (seat !== undefined) this.list[seat] = Object.assign(new SeatState(person), { isNewcomer: true });
  }

  /** Also of the bench, and of those who have gone and may come back. */
  clearDelays(): void {
    const { all, former } = this.people;
    const inSeats = this.list.flatMap((seat) => (seat.displaced ? [seat, seat.displaced] : [seat]));
    for (const { handicap } of [...inSeats, ...all, ...former]) handicap.delayMs = 0;
  }

  /** Only in the waiting room. */
  removeBot(seat: Seat): void {
    this.list.splice(seat, 1);
  }

  /** To be told how far the match has got, after each change to the table. */
  noteLeavers(actionCount: number): void {
    for (const seat of this.list) {
      if (seat.status === "player") seat.leftAt = undefined;
      else if (seat.person) seat.leftAt ??= actionCount;
    }
  }

  score(result: MatchResult, version: number): void {
    this.at(result.winner).addWin(isLeaversWin(result));
    this.scoredTo = version;
  }

  /** For good: the person is no longer at the table. A bot plays on, with a score of its own. */
  giveToBot(seat: Seat, actionCount?: number, wasRemoved = false): void {
    const { leftAt = actionCount, displaced } = this.at(seat);
    const next = displaced ? new SeatState(displaced) : Object.assign(newBot(this.list), { leftAt });
    this.replace(seat, Object.assign(next, { wasRemoved }));
  }

  takeOver(seat: Seat, person: Person): void {
    this.list[seat] = Object.assign(new SeatState(person), { displaced: this.at(seat).occupant });
  }

  /** Undoes that. Someone who has only resigned stays at the table, on the bench. */
  giveBackToBot(seat: Seat): void {
    const { person, displaced } = this.at(seat);
    if (displaced && !person?.hasLeft) this.list[seat] = new SeatState(displaced);
    else this.giveToBot(seat);
  }

  /** A finished match goes on showing who played it, under this name, until the next deal. */
  vacate(seat: Seat, name: string): void {
    const { face, wins } = this.at(seat).occupant;
    const absentee = Object.assign(new Person({ playerId: "", name, face }), { wins, hasLeft: true });
    this.replace(seat, new SeatState(absentee));
  }

  /** A stand-in plays until they come. */
  giveBack(seat: Seat, identity: Identity, wins: number, isNewcomer: boolean): void {
    this.replace(seat, new SeatState(Object.assign(this.people.add(identity), { wins })));
    this.at(seat).isNewcomer = isNewcomer;
    this.at(seat).callStandIn();
  }

  private replace(seat: Seat, next: SeatState): void {
    const { person } = this.at(seat);
    if (person) this.people.remove(person);
    this.list[seat] = next;
  }

  private get isUnattended(): boolean {
    return this.list.every(({ driver }) => driver === "stand-in");
  }

  /** Nobody is dealt in from the bench while they are away. */
  private get coming(): Person[] {
    return this.bench.filter(({ isConnected, sitsOut }) => isConnected && !sitsOut);
  }
}
