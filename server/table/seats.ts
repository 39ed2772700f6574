import { at } from "../../shared/lists.ts";
import { tellApart } from "../../shared/names.ts";
import { NOBODY, type Seat } from "../../shared/seats.ts";
import type { Driver } from "../match/bot-seats.ts";
import { anyFace, madeUpName } from "../players/names.ts";
import { type Identity, type People, Person } from "./people.ts";
import type { StoredSeat } from "./queries.ts";

const MISSES_BEFORE_STAND_IN = 2;
/** Stand-ins never shout, so left to themselves they could play for ever. */
const MAX_UNATTENDED_ACTIONS = 500;

interface Bot extends Identity {
  wins: number;
}

/** One seat of a match: who fills it, and who plays it just now. */
export class SeatState {
  hasResigned = false;
  missedTurns = 0;
  /** Undefined in a bot's seat. */
  readonly person: Person | undefined;

  constructor(readonly occupant: Person | Bot) {
    this.person = occupant instanceof Person ? occupant : undefined;
  }

  get status(): StoredSeat["status"] {
    if (!this.person) return "bot";
    if (this.hasResigned) return "resigned";
    return this.person.hasLeft ? "left" : "player";
  }

  get driver(): Driver {
    if (this.status !== "player") return "bot";
    return this.missedTurns >= MISSES_BEFORE_STAND_IN ? "stand-in" : "player";
  }

  get isConnected(): boolean {
    return this.person?.isConnected ?? false;
  }

  get sessionId(): string {
    return this.person?.sessionId ?? "";
  }

  get wins(): number {
    return this.occupant.wins;
  }
}

/** The seats of the present match, or of the next one. They are filled from the table's people, and from bots. */
export class Seats {
  private list: SeatState[];
  private unattendedActions = 0;

  /** Adds the people among the stored seats to `people`. */
  constructor(
    private readonly people: People,
    stored: readonly StoredSeat[],
    winners: readonly Seat[],
  ) {
    this.list = stored.map(({ status, ...identity }, index) => {
      const wins = winners.filter((winner) => winner === index).length;
      if (status === "bot") return new SeatState({ ...identity, wins });
      const seat = new SeatState(Object.assign(people.add(identity), { wins, hasLeft: status === "left" }));
      seat.hasResigned = status === "resigned";
      return seat;
    });
  }

  get all(): readonly SeatState[] {
    return this.list;
  }

  get stored(): StoredSeat[] {
    return this.list.map(({ occupant: { playerId, name, face }, status }) => ({ playerId, name, face, status }));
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

  of(person: Person | undefined): Seat {
    return person ? this.list.findIndex((seat) => seat.person === person) : NOBODY;
  }

  ofSession(sessionId: string): Seat {
    return this.of(this.people.ofSession(sessionId));
  }

  /** Until the first deal: the people in their order, and then so many bots. */
  arrange(botCount: number): void {
    const bots = this.list.filter(({ person }) => !person).slice(0, botCount);
    this.list = [...this.people.all.map((person) => new SeatState(person)), ...bots];
    while (this.botCount < botCount) this.list.push(this.newBot(0));
  }

  /** For good: the person is no longer at the table. */
  giveToBot(seat: Seat): void {
    const { person, wins } = this.at(seat);
    if (person) this.people.remove(person);
    this.list[seat] = this.newBot(wins);
  }

  /** Everyone keeps their number. Those who have gone make way for bots. */
  refill(): void {
    for (const [index, seat] of this.list.entries()) {
      const hasGone = seat.status === "left" || (seat.hasResigned && !seat.isConnected);
      if (hasGone) this.giveToBot(index);
      seat.hasResigned = false;
    }
  }

  private get isUnattended(): boolean {
    return this.list.every(({ driver }) => driver === "stand-in");
  }

  private newBot(wins: number): SeatState {
    const name = madeUpName(this.list.map(({ occupant }) => occupant.name));
    const face = anyFace(this.list.map(({ occupant }) => occupant.face));
    return new SeatState({ playerId: "", name, face, wins });
  }
}
