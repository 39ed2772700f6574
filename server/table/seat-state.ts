import type { SeatStatus } from "../../shared/table.ts";
import type { Driver } from "../match/bot-seats.ts";
import { NEVER } from "../platform/clock.ts";
import { Handicap } from "./handicaps.ts";
import { type Identity, Person } from "./people.ts";

const MISSES_BEFORE_STAND_IN = 2;
/** From then on, the others may call a stand-in. */
const AWAY_BEFORE_STAND_IN_MS = 30_000;

export interface Bot extends Identity {
  wins: number;
  readonly handicap: Handicap;
}

/** One seat of a match: who fills it, and who plays it just now. */
export class SeatState {
  hasResigned = false;
  missedTurns = 0;
  /** How many actions had been taken when the person who was dealt in gave way to a bot. */
  leftAt: number | undefined;
  /** Whether it was the host who put that person out. */
  wasRemoved = false;
  /** Its person sat down after the match on the table had ended. */
  isNewcomer = false;
  /** Of the bot that plays on for a person who has gone. */
  readonly successorsHandicap = new Handicap();
  /** The bot whose cards its person took over in this match. */
  displaced: Bot | undefined;
  /** Undefined in a bot's seat. */
  readonly person: Person | undefined;

  constructor(readonly occupant: Person | Bot) {
    this.person = occupant instanceof Person ? occupant : undefined;
  }

  get status(): SeatStatus {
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

  get handicap(): Handicap {
    return this.person && this.status !== "player" ? this.successorsHandicap : this.occupant.handicap;
  }

  /** When the others may call a stand-in. */
  get overdueAt(): number {
    return this.driver === "player" ? (this.person?.awaySince ?? NEVER) + AWAY_BEFORE_STAND_IN_MS : NEVER;
  }

  /** Until the player next does something. */
  callStandIn(): void {
    this.missedTurns = MISSES_BEFORE_STAND_IN;
  }

  /** Takes the win, unless it is a bot's and this is a person. */
  addWin(isLeaversWin: boolean): void {
    if (!(isLeaversWin && this.person)) this.occupant.wins++;
  }
}
