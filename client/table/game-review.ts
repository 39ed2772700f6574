import type { VNode } from "preact";
import type { GameTypes } from "../../shared/game.ts";
import type { Advance } from "../../shared/match.ts";
import type { Seat } from "../../shared/seats.ts";
import type { PublishedMatch } from "../../shared/verify.ts";
import type { Person } from "../parts/people.ts";

/** A moment that the replay's timeline points out. */
export interface Mark {
  /** How many actions had been taken. */
  readonly position: number;
  readonly shape: "dot" | "ring" | "cross";
  readonly words: string;
}

export type Player = Pick<Person, "name" | "isYou" | "isLocal">;

/** All who played in a match. A seat may have had several. */
export interface Players {
  readonly all: readonly Player[];
  /** Who had the seat when the action of that index was taken. */
  at(seat: Seat, action: number): Player;
}

export interface RowsProps {
  /** Where the replay stands. */
  readonly position: number;
  pathTo(position: number): string;
}

export interface Review {
  readonly marks: readonly Mark[];
  Rows(props: RowsProps): VNode;
}

export interface Reviewed<T extends GameTypes> {
  readonly match: PublishedMatch;
  /** The match as dealt, then after each action. */
  readonly history: readonly Advance<T>[];
}

/** What a game has to say of a finished match. It opens over the replay. */
export interface GameReview<T extends GameTypes = GameTypes> {
  readonly title: string;
  of(reviewed: Reviewed<T>, players: Players): Review;
}
