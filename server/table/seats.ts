import type { Leaver, MatchResult } from "../../shared/ending.ts";
import { isLeaversWin } from "../../shared/ending.ts";
import { at } from "../../shared/lists.ts";
import { tellApart } from "../../shared/names.ts";
import type { Seat } from "../../shared/seats.ts";
import { anyFace, madeUpName } from "../players/names.ts";
import { type Identity, type People, Person } from "./people.ts";
import type { SeatDetails, StoredSeat, StoredTable } from "./queries.ts";
import { SeatState } from "./seat-state.ts";

/** Stand-ins never shout, so left to themselves they could play for ever. */
const MAX_UNATTENDED_ACTIONS = 500;

/** The seats of the present match, or of the next one. They are filled from the table's people, and from bots. */
export class Seats {
  private list: SeatState[];
  private unattendedActions = 0;
  /** The wins include every match that was dealt up to this version. */
  private scoredTo: number;
  /** Whom the host has named to go first, wherever they come to sit. */
  first: Identity | undefined;

  /** Adds the people among the stored seats to `people`. */
  constructor(
    private readonly people: People,
    { seats, results }: Pick<StoredTable, "seats" | "results">,
  ) {
    this.scoredTo = results.at(-1)?.firstVersion ?? seats[0]?.details.scoredTo ?? 0;
    this.list = seats.map(({ status, details, ...identity }, index) => {
      const { wins = 0, wantsRematch = false } = details;
      const own = { wins, wantsRematch, hasLeft: status === "left" };
      const seat = new SeatState(status === "bot" ? { ...identity, wins } : Object.assign(people.add(identity), own));
      seat.hasResigned = status === "resigned";
      seat.leftAt = details.leftAt;
      seat.wasRemoved = details.wasRemoved ?? false;
      if (details.hasStandIn) seat.callStandIn();
      if (details.isFirst) this.first = seat.occupant;
      // A result is stored a moment before the wins that include it.
      for (const result of results) if (result.winner === index) seat.addWin(result.isLeaversWin);
      return seat;
    });
  }

  get all(): readonly SeatState[] {
    return this.list;
  }

  get stored(): StoredSeat[] {
    return this.list.map(({ occupant, person, status, driver, leftAt, wasRemoved }) => {
      const { playerId, name, face, wins } = occupant;
      const details: SeatDetails = {
        wins,
        scoredTo: this.scoredTo,
        wantsRematch: person?.wantsRematch,
        hasStandIn: driver === "stand-in",
        isFirst: occupant === this.first,
        leftAt,
        wasRemoved,
      };
      return { playerId, name, face, status, details };
    });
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

  get names(): string[] {
    return tellApart(this.list.map(({ occupant }) => occupant.name));
  }

  /** With nobody here, the first who still plays. */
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

  /** Until the first deal: the people in their order, and then so many bots. */
  arrange(botCount: number): void {
    const bots = this.list.filter(({ person }) => !person).slice(0, botCount);
    this.list = [...this.people.all.map((person) => new SeatState(person)), ...bots];
    while (this.botCount < botCount) this.list.push(this.newBot());
  }

  /** Only before the first deal. */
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
    const { leftAt = actionCount } = this.at(seat);
    this.replace(seat, Object.assign(this.newBot(), { leftAt, wasRemoved }));
  }

  /** A finished match goes on showing who played it, under this name, until the next deal. */
  vacate(seat: Seat, name: string): void {
    const { face, wins } = this.at(seat).occupant;
    const absentee = Object.assign(new Person({ playerId: "", name, face }), { wins, hasLeft: true });
    this.replace(seat, new SeatState(absentee));
  }

  /** A stand-in plays until they come. */
  giveBack(seat: Seat, identity: Identity, wins: number): void {
    this.replace(seat, new SeatState(Object.assign(this.people.add(identity), { wins })));
    this.at(seat).callStandIn();
  }

  /** Everyone keeps their number. Those who have gone make way for bots. */
  refill(): void {
    for (const [index, seat] of this.list.entries()) {
      const { person, hasResigned } = seat;
      if (person?.hasLeft || (hasResigned && !person?.isConnected && !person?.wantsRematch)) this.giveToBot(index);
      Object.assign(this.at(index), { hasResigned: false, leftAt: undefined });
    }
  }

  private replace(seat: Seat, next: SeatState): void {
    const { person } = this.at(seat);
    if (person) this.people.remove(person);
    this.list[seat] = next;
  }

  private get isUnattended(): boolean {
    return this.list.every(({ driver }) => driver === "stand-in");
  }

  private newBot(): SeatState {
    const name = madeUpName(this.list.map(({ occupant }) => occupant.name));
    const face = anyFace(this.list.map(({ occupant }) => occupant.face));
    return new SeatState({ playerId: "", name, face, wins: 0 });
  }
}
