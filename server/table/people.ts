import type { Face } from "../../shared/faces.ts";
import { now } from "../platform/clock.ts";
import { Handicap } from "./handicaps.ts";

export interface Identity {
  /** "" without a token. */
  readonly playerId: string;
  readonly name: string;
  readonly face: Face;
}

/** Someone at the door. The lobby has checked their token and name. */
export interface Visitor extends Identity {
  readonly sessionId: string;
  /** "" where addresses are not limited. */
  readonly address: string;
  readonly watch: boolean;
  readonly page: string;
  readonly rejoining: boolean;
  readonly next: boolean;
  readonly takeBotSeat: boolean;
  readonly declaredBot: boolean;
  /** At a quick match, the ids of those whom a block keeps from them, whichever of the two made it. */
  readonly avoids?: readonly string[];
  readonly isNameForced: boolean;
}

/** Someone who has gone, and would have their score again if they came back. */
export interface FormerPlayer extends Identity {
  readonly wins: number;
  readonly handicap: Handicap;
}

export function renamedIn<Row extends Identity>(rows: readonly Row[], playerId: string, name: string): Row[] {
  return rows.map((row) => (row.playerId === playerId ? { ...row, name } : row));
}

/** With a seat or on the bench. */
export const MAX_PEOPLE = 12;
/** Past this, the score of whoever left first is forgotten. */
export const MAX_FORMER_PLAYERS = 20;

/** Someone who plays at a table. They outlast their sockets, and any one match. */
export class Person implements Identity {
  readonly playerId: string;
  name: string;
  /** The site's host has chosen it. */
  isNameForced = false;
  face: Face;
  /** Of the connection that is theirs, or may reconnect. */
  sessionId = "";
  page = "";
  address = "";
  /** Their guest has declared itself a program. */
  declaredBot = false;
  /** Undefined while connected. */
  awaySince: number | undefined = now();
  /** They said goodbye. A guest may still come back before the next deal. */
  hasLeft = false;
  wins = 0;
  handicap = new Handicap();
  salt = "";
  wantsRematch = false;
  /** Holds for one deal. */
  sitsOut = false;
  emotedAt = Number.NEGATIVE_INFINITY;

  constructor({ playerId, name, face }: Identity) {
    this.playerId = playerId;
    this.name = name;
    this.face = face;
  }

  get isConnected(): boolean {
    return this.awaySince === undefined;
  }

  connect({
    sessionId,
    page,
    address,
    declaredBot,
    isNameForced,
  }: Pick<Visitor, "sessionId" | "page" | "address" | "declaredBot" | "isNameForced">): void {
    this.isNameForced = isNameForced;
    this.sessionId = sessionId;
    this.page = page;
    this.address = address;
    this.declaredBot = declaredBot;
    this.awaySince = undefined;
    this.hasLeft = false;
  }
}

/** The people at one table, in the order in which they came. */
export class People {
  private readonly list: Person[] = [];

  constructor(public former: readonly FormerPlayer[] = []) {}

  get all(): readonly Person[] {
    return this.list;
  }

  get connected(): Person[] {
    return this.list.filter(({ isConnected }) => isConnected);
  }

  /** Whoever came first among those who are here, so that the role passes on, and back, by itself. */
  get host(): Person | undefined {
    return this.list.find(({ isConnected }) => isConnected);
  }

  ofSession(sessionId: string): Person | undefined {
    return this.list.find((person) => person.sessionId === sessionId);
  }

  ofPlayer(playerId: string): Person | undefined {
    return playerId === "" ? undefined : this.list.find((person) => person.playerId === playerId);
  }

  add(identity: Identity): Person {
    const person = new Person(identity);
    const former = this.former.find(({ playerId }) => playerId === person.playerId);
    if (former) Object.assign(person, { wins: former.wins, handicap: former.handicap });
    this.forget(person.playerId);
    this.list.push(person);
    return person;
  }

  remove(person: Person): void {
    const { playerId, name, face, wins, handicap } = person;
    const index = this.list.indexOf(person);
    if (index < 0) return;
    this.list.splice(index, 1);
    const isWorthKeeping = playerId !== "" && (wins > 0 || handicap.delayMs > 0);
    if (isWorthKeeping)
      this.former = [...this.former, { playerId, name, face, wins, handicap }].slice(-MAX_FORMER_PLAYERS);
  }

  rename(playerId: string, name: string, isNameForced: boolean): void {
    const person = this.ofPlayer(playerId);
    if (person) Object.assign(person, { name, isNameForced });
    this.former = renamedIn(this.former, playerId, name);
  }

  forget(playerId: string): void {
    this.former = this.former.filter((former) => former.playerId !== playerId);
  }
}
