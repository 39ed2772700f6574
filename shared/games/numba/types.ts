import type { GameState, View } from "../../game.ts";
import type { Seat } from "../../seats.ts";
import type { Card, Fruit } from "./cards.ts";

export interface NumbaOptions {
  readonly number?: number;
  readonly cardsEach?: number;
  /** Makes the match a race. */
  readonly hitsToWin?: number;
  /** The table's handicaps adjust themselves. The rules take no notice of it. */
  readonly evenUp?: boolean;
  /** The bots' median reaction, in place of their level's. The level still says how often they slip. */
  readonly botReactionMs?: number;
}

export interface Pile {
  /** Face down, top first. */
  readonly hand: readonly Card[];
  /** Face up, top last. */
  readonly table: readonly Card[];
  readonly out: boolean;
  /** Once its player is out: how many went out before them. */
  readonly outlasted?: number;
}

export interface NumbaState extends GameState {
  readonly step: "flip";
  readonly number: number;
  readonly piles: readonly Pile[];
  /** Who has flipped their last card and is not yet out, or NOBODY. */
  readonly lastChance: Seat;
  readonly race?: Race;
}

export interface Race {
  readonly hitsToWin: number;
  /** In seat order. */
  readonly points: readonly number[];
}

export type RaceState = NumbaState & { readonly race: Race };

export interface PileView {
  readonly hand: number;
  readonly table: number;
  /** The top card, or "" and 0. */
  readonly fruit: Fruit | "";
  readonly count: number;
  readonly out: boolean;
  /** The score in a race, and otherwise 0. */
  readonly points: number;
  /** The top face-down card, only in a replay. */
  readonly next?: Card;
}

export interface NumbaBoard {
  readonly number: number;
  /** 0 unless the match is a race. */
  readonly hitsToWin: number;
  readonly finalTwo: boolean;
  readonly lastChance: Seat;
  readonly piles: readonly PileView[];
}

export type NumbaView = View<NumbaBoard>;

export type NumbaEvent =
  | { readonly type: "flipped"; readonly seat: Seat }
  | { readonly type: "collected"; readonly seat: Seat; readonly cards: number }
  | { readonly type: "paid"; readonly seat: Seat; readonly to: readonly Seat[] }
  | { readonly type: "last-chance"; readonly seat: Seat }
  | { readonly type: "out"; readonly seat: Seat }
  | { readonly type: "final-two" }
  // Only in a race. `points` is the seat's new score.
  | { readonly type: "scored"; readonly seat: Seat; readonly points: number }
  | { readonly type: "docked"; readonly seat: Seat; readonly points: number }
  | { readonly type: "reshuffled"; readonly seat: Seat };

export interface Numba {
  readonly options: NumbaOptions;
  readonly state: NumbaState;
  readonly move: { readonly type: "flip" };
  readonly event: NumbaEvent;
  readonly board: NumbaBoard;
}
