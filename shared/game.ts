import type { ZodRawShape, ZodType } from "zod";
import type { Action, LateClaim } from "./actions.ts";
import type { BotLevel } from "./bots.ts";
import type { Random } from "./random.ts";
import type { Refusal } from "./refusal.ts";
import type { Seat } from "./seats.ts";

/** What every game's state has. States are plain data, and never changed in place. */
export interface GameState {
  /** Who is asked to move; NOBODY once the match is over. */
  readonly turn: Seat;
  /** What they are asked. */
  readonly step: string;
  readonly winner: Seat;
}

export interface GameTypes {
  readonly options: object;
  readonly state: GameState;
  readonly move: { readonly type: string };
  readonly event: { readonly type: string };
  /** What one viewer sees of the cards, in the shape of the synced `board`. */
  readonly board: object;
}

/** A watcher sees what is public. A replay of a finished match also sees every hand. */
export type Viewer = Seat | "watcher" | "replay";

export interface View<Board> {
  readonly viewer: Viewer;
  readonly turn: Seat;
  readonly winner: Seat;
  readonly board: Board;
}

export interface Outcome<T extends GameTypes> {
  readonly state: T["state"];
  /** What happened, in order, secrets included. Viewers get them through `viewEvent`. */
  readonly events: readonly T["event"][];
}

export interface Setup<Options> {
  readonly seats: number;
  readonly first: Seat;
  readonly options: Options;
}

/** How the table looks to one claimant. */
export interface Sight {
  /** Equal for tables that look the same. A run of equal keys is one showing. */
  readonly key: string;
  /** What a claim on it is. A `free` one neither wins nor costs. */
  readonly claim: "right" | "false" | "free";
  /** Whether the rules' sudden death applies to a claim on this table. */
  readonly suddenDeath: boolean;
}

/** A claim that counts, as judged on the table that its player saw. */
export interface Ruling {
  readonly seat: Seat;
  readonly right: boolean;
  readonly suddenDeath: boolean;
}

export interface ClaimRules<T extends GameTypes> {
  mayClaim(view: View<T["board"]>): boolean;
  sight(view: View<T["board"]>): Sight;
  /** Whether a player could expect a claim to be right after the next move, without seeing that move. */
  isForeseeable?(view: View<T["board"]>): boolean;
  /** `state` may be later than the table that was judged. The ruling stands all the same. */
  settle(state: T["state"], ruling: Ruling, random: Random): Outcome<T>;
}

/** A wait in which nobody may move. It lapses unless a claim ends it first. */
export interface LastChanceRules<T extends GameTypes> {
  isOpen(state: T["state"]): boolean;
  lapse(state: T["state"]): Outcome<T>;
}

/** One seat's bot for one match. It is given that seat's view and events, and nothing else. */
export interface Bot<T extends GameTypes> {
  /** Each event since it sat down, which may have been in mid-match. */
  observe?(event: T["event"]): void;
  /** How long it looks before it moves, at normal pace. */
  thinkMs(view: View<T["board"]>): number;
  chooseMove(view: View<T["board"]>): T["move"];
  /** Asked after each move while it has no claim in mind: how soon it will claim, if at all. */
  claimAfterMs?(view: View<T["board"]>): number | undefined;
}

/** Whether one person had this seat when the action of this index was taken. */
export type WasTheirs = (seat: Seat, action: number) => boolean;

/** Follows one match from its deal, to say at the end how each person did. It is called at every move, so is quick. */
export interface Summariser<T extends GameTypes = GameTypes> {
  /** `isStandIns` is true of a bot's move in a person's seat. */
  note(action: Action, after: T["state"], isStandIns: boolean): void;
  /** Small, and stored as JSON. Undefined if there is nothing to say. */
  summarise(lateClaims: readonly LateClaim[], wasTheirs: WasTheirs): object | undefined;
}

/** A game is pure functions: no clock, no I/O, and no randomness but what is passed in. */
export interface Game<T extends GameTypes = GameTypes> {
  /** Also the name of its room. */
  readonly id: string;
  readonly rulesVersion: number;
  readonly maxSeats: number;
  readonly defaultTurnSeconds: number;
  /** Whether the table's pace holds each move back, so that the last one can be read. */
  readonly paced: boolean;
  /** Whether a seat's claims may be given a delay, so that quick and slow players can meet. */
  readonly hasHandicaps?: boolean;
  /** Whether a player sees cards that the others do not. */
  readonly hasHiddenHands?: boolean;
  readonly moveSchema: ZodType<T["move"]>;
  /** The game's own table options, all optional. */
  optionSchemas(seats: number): ZodRawShape;
  /** What is wrong with options that are each right by themselves, as "name: problem". */
  conflictIn?(options: T["options"]): string | undefined;

  setup(setup: Setup<T["options"]>, random: Random): T["state"];
  /** Empty unless it is the viewer's turn. */
  legalMoves(view: View<T["board"]>): T["move"][];
  /** The move of the seat whose turn it is. */
  apply(state: T["state"], move: T["move"], random: Random): Outcome<T> | Refusal;
  /** A legal move that does its player no harm, for when the turn clock runs out. */
  timeoutMove(view: View<T["board"]>): T["move"];
  /** Whether a claim has changed what this move means since its player chose it at `seen`. */
  isOutdated?(move: T["move"], seen: T["state"], now: T["state"]): boolean;

  /** How well a seat stands, for the places: figures in order of weight, where more is better. */
  standing?(state: T["state"], seat: Seat): readonly number[];

  /** Whether a seat has no more part in a match that goes on. Unless given, everyone plays to the end. */
  isOut?(board: T["board"], seat: Seat): boolean;

  /** Whether the match hangs on its next moments, so that no newcomer should step into it. */
  isAtClimax?(board: T["board"]): boolean;

  /** Lists what the viewer may see. Never copy the state and blank parts of it. */
  board(state: T["state"], viewer: Viewer): T["board"];
  viewEvent(event: T["event"], viewer: Viewer): T["event"];

  readonly claims?: ClaimRules<T>;
  readonly lastChance?: LastChanceRules<T>;
  createBot(level: BotLevel, random: Random, options?: T["options"]): Bot<T>;
  createSummariser?(): Summariser<T>;
}

export function viewOf<T extends GameTypes>(game: Game<T>, state: T["state"], viewer: Viewer): View<T["board"]> {
  return { viewer, turn: state.turn, winner: state.winner, board: game.board(state, viewer) };
}
