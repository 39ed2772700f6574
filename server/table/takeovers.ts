import type { Takeover } from "../../shared/ending.ts";
import type { Game } from "../../shared/game.ts";
import { sum } from "../../shared/lists.ts";
import { isOver } from "../../shared/match.ts";
import { NOBODY, type Seat } from "../../shared/seats.ts";
import type { Phase, TableOptions } from "../../shared/table.ts";
import type { Play } from "../match/play.ts";
import type { Dealer } from "./dealer.ts";
import type { TableMode } from "./mode.ts";
import { type People, type Person, renamedIn, type Visitor } from "./people.ts";
import type { Seats } from "./seats.ts";

/** In one match. It bounds the record. */
export const MAX_TAKEOVERS = 20;

/** What taking over needs from its table. */
export interface TakeoverHost {
  readonly game: Game;
  readonly options: TableOptions;
  readonly phase: Phase;
  readonly people: People;
  readonly seats: Seats;
  readonly play: Pick<Play, "latest" | "isSkipped" | "handOver"> | undefined;
  readonly dealer: Pick<Dealer, "actionCount">;
  readonly mode: Pick<TableMode, "admitsNewcomers">;
}

/** Lets newcomers play on with the cards of the bots that were dealt into the match on the table. */
export class Takeovers {
  /** Those of the people who have taken over, also if they have gone again. */
  private readonly addresses = new Set<string>();
  /** The newcomers who have yet to be given a seat. Nothing stays here of one who is no longer at the table. */
  private waiting = new WeakSet<Person>();

  constructor(
    private readonly table: TakeoverHost,
    public all: readonly Takeover[],
  ) {}

  /** How many bots' seats the public list shows: from the countdown to the deal on, and only while someone is here. */
  get seatsOnOffer(): number {
    const { phase, play, people, seats } = this.table;
    if (people.connected.length === 0) return 0;
    return phase === "starting" && !play ? seats.botCount : this.botSeats.length;
  }

  /** Whether someone on the bench is to have a bot's seat once the match's climax has passed. */
  get isAwaited(): boolean {
    return this.table.people.all.some((person) => this.waiting.has(person)) && this.openSeats.length > 0;
  }

  /** How many bots could give way to this visitor just now. Before a deal, any can. */
  seatsFor(visitor: Visitor): number {
    if (!this.isEligible(visitor)) return 0;
    return this.table.play ? this.openSeats.length : this.table.seats.botCount;
  }

  /** For a newcomer who is about to be connected. They take over at the first review that allows it. */
  welcome(person: Person, visitor: Visitor): void {
    if (this.isEligible(visitor)) this.waiting.add(person);
  }

  review(): void {
    const { people, seats, play } = this.table;
    if (!play || isOver(play.latest)) return;
    this.endThoseGone(play.latest.actionCount);
    for (const person of people.all.filter((each) => this.waiting.has(each))) {
      const [seat] = this.openSeats;
      const isWaiting = person.isConnected && seats.of(person) === NOBODY;
      if (isWaiting && seat === undefined) continue;
      this.waiting.delete(person);
      if (!isWaiting || seat === undefined) continue;
      const { playerId, name, face, address } = person;
      this.all = [...this.all, { seat, action: play.latest.actionCount, playerId, name, face }];
      this.addresses.add(address);
      seats.takeOver(seat, person);
      play.handOver(seat);
    }
  }

  rename(playerId: string, name: string): void {
    this.all = renamedIn(this.all, playerId, name);
  }

  /** For a new deal. */
  clear(): void {
    this.all = [];
    this.addresses.clear();
    this.waiting = new WeakSet();
  }

  /** The seats of the bots that were dealt in, and are still in. */
  private get botSeats(): Seat[] {
    const { game, seats, play, mode } = this.table;
    if (!play || play.isSkipped || isOver(play.latest) || !mode.admitsNewcomers) return [];
    const board = game.board(play.latest.state, "watcher");
    return seats.all
      .flatMap(({ status, leftAt }, seat) => (status === "bot" && leftAt === undefined ? seat : []))
      .filter((seat) => !game.isOut?.(board, seat))
      .slice(0, MAX_TAKEOVERS - this.all.length);
  }

  /** Those that can be had just now, the best placed first. */
  private get openSeats(): Seat[] {
    const { game, play } = this.table;
    if (!play || game.isAtClimax?.(game.board(play.latest.state, "watcher"))) return [];
    const standingOf = (seat: Seat): number => sum(game.standing?.(play.latest.state, seat) ?? []);
    return this.botSeats.sort((a, b) => standingOf(b) - standingOf(a));
  }

  /** Whoever has left, resigned or been removed gives the seat back to its bot, free for the next newcomer. */
  private endThoseGone(action: number): void {
    const { seats } = this.table;
    this.all = this.all.map((taker) => {
      if (taker.left) return taker;
      const { status, wasRemoved } = seats.at(taker.seat);
      if (status === "player") return taker;
      if (status !== "bot") seats.giveBackToBot(taker.seat);
      const reason = status === "resigned" ? status : wasRemoved ? "removed" : "left";
      return { ...taker, left: { action, reason } };
    });
  }

  private isEligible({ takeBotSeat, playerId, address }: Visitor): boolean {
    const hasHadOne = this.all.some((taker) => taker.playerId === playerId);
    return takeBotSeat && playerId !== "" && this.table.mode.admitsNewcomers && !hasHadOne && !this.couldPeek(address);
  }

  /** Among strangers, a second tab must not be a way to read a bot's hand. */
  private couldPeek(address: string): boolean {
    const { game, options, people, dealer } = this.table;
    const isDealt = dealer.actionCount !== undefined;
    if (!isDealt || !game.hasHiddenHands || options.private || address === "") return false;
    return this.addresses.has(address) || people.all.some((person) => person.address === address);
  }
}
