import type { GameState, View } from "../../game.ts";
import type { Seat } from "../../seats.ts";
import type { Card, Fruit } from "./cards.ts";

export interface NumbaOptions {
  readonly number?: number;
  readonly cardsEach?: number;
}

export interface Pile {
  /** Face down, top first. */
  readonly hand: readonly Card[];
  /** Face up, top last. */
  readonly table: readonly Card[];
  readonly out: boolean;
}

export interface NumbaState extends GameState {
  readonly step: "flip";
  readonly number: number;
  readonly piles: readonly Pile[];
  /** Who has flipped their last card and is not yet out, or NOBODY. */
  readonly lastChance: Seat;
}

export interface PileView {
  readonly hand: number;
  readonly table: number;
  /** The top card, or "" and 0. */
  readonly fruit: Fruit | "";
  readonly count: number;
  readonly out: boolean;
  /** The top face-down card, only in a replay. */
  readonly next?: Card;
}

export interface NumbaBoard {
  readonly number: number;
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
  | { readonly type: "final-two" };

export interface Numba {
  readonly options: NumbaOptions;
  readonly state: NumbaState;
  readonly move: { readonly type: "flip" };
  readonly event: NumbaEvent;
  readonly board: NumbaBoard;
}
