import { at } from "../../shared/lists.ts";
import { tellApart } from "../../shared/names.ts";
import { NOBODY, type Seat } from "../../shared/seats.ts";
import type { Face } from "../../shared/table.ts";
import type { Driver } from "../match/bot-seats.ts";
import { now } from "../platform/clock.ts";
import { anyFace, madeUpName } from "../players/names.ts";
import type { StoredSeat } from "./queries.ts";

const MISSES_BEFORE_STAND_IN = 2;

/** Someone at the door. The lobby has checked their token and name. */
export interface Visitor {
  readonly sessionId: string;
  /** "" without a token. */
  readonly playerId: string;
  readonly name: string;
  readonly face: Face;
  readonly watch: boolean;
  readonly page: string;
  readonly rejoining: boolean;
}

export interface Occupant extends StoredSeat {
  status: StoredSeat["status"];
  /** Of the connection that holds the seat, or may reconnect to it. */
  sessionId: string;
  page: string;
  /** Undefined while connected. */
  awaySince: number | undefined;
  missedTurns: number;
  salt: string;
  wantsRematch: boolean;
  wins: number;
  emotedAt: number;
}

function occupantFrom({ playerId, name, face, status }: StoredSeat, wins = 0): Occupant {
  return {
    playerId,
    name,
    face,
    status,
    wins,
    sessionId: "",
    page: "",
    awaySince: now(),
    missedTurns: 0,
    salt: "",
    wantsRematch: false,
    emotedAt: Number.NEGATIVE_INFINITY,
  };
}

export function isConnected(occupant: Occupant): boolean {
  return occupant.awaySince === undefined;
}

export function driverOf({ status, missedTurns }: Occupant): Driver {
  if (status !== "player") return "bot";
  return missedTurns >= MISSES_BEFORE_STAND_IN ? "stand-in" : "player";
}

/** Who sits where. A seat belongs to a player, not to a socket. Before the first deal, bots sit last. */
export class Seats {
  readonly all: Occupant[];

  constructor(stored: readonly StoredSeat[], winners: readonly Seat[]) {
    this.all = stored.map((seat, index) => occupantFrom(seat, winners.filter((winner) => winner === index).length));
  }

  get people(): Occupant[] {
    return this.all.filter(({ status }) => status !== "bot");
  }

  get botCount(): number {
    return this.all.length - this.people.length;
  }

  get names(): string[] {
    return tellApart(this.all.map(({ name }) => name));
  }

  /** Whoever came first among those who are here, so that the role passes on, and back, by itself. */
  get host(): Seat {
    const present = this.all.findIndex(isConnected);
    return present === NOBODY ? this.all.findIndex(({ status }) => status === "player") : present;
  }

  at(seat: Seat): Occupant {
    return at(this.all, seat);
  }

  ofSession(sessionId: string): Seat {
    return this.all.findIndex((occupant) => occupant.sessionId === sessionId);
  }

  ofPlayer(playerId: string): Seat {
    return playerId === "" ? NOBODY : this.all.findIndex((occupant) => occupant.playerId === playerId);
  }

  add(visitor: Visitor): Seat {
    const seat = this.people.length;
    this.all.splice(seat, 0, occupantFrom({ ...visitor, status: "player" }));
    return seat;
  }

  connect(seat: Seat, sessionId: string, page: string): void {
    const occupant = this.at(seat);
    Object.assign(occupant, { sessionId, page, awaySince: undefined, missedTurns: 0 });
    if (occupant.status === "left") occupant.status = "player";
  }

  remove(seat: Seat): void {
    this.all.splice(seat, 1);
  }

  /** For good: the player cannot come back to it. */
  giveToBot(seat: Seat): void {
    this.all[seat] = this.newBot(this.at(seat).wins);
  }

  setBotCount(count: number): void {
    while (this.botCount > count) this.all.pop();
    while (this.botCount < count) this.all.push(this.newBot(0));
  }

  beginNextMatch(): void {
    for (const [seat, occupant] of this.all.entries()) {
      Object.assign(occupant, { salt: "", wantsRematch: false });
      if (occupant.status === "resigned" && isConnected(occupant)) occupant.status = "player";
      else if (occupant.status === "resigned" || occupant.status === "left") this.giveToBot(seat);
    }
  }

  private newBot(wins: number): Occupant {
    const name = madeUpName(this.all.map((occupant) => occupant.name));
    const face = anyFace(this.all.map((occupant) => occupant.face));
    return occupantFrom({ playerId: "", name, face, status: "bot" }, wins);
  }
}
