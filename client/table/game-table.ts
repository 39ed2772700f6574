import type { VNode } from "preact";
import type { Game, GameTypes } from "../../shared/game.ts";
import type { Seat } from "../../shared/seats.ts";
import type { Frame } from "./frame.ts";
import type { GameReview } from "./game-review.ts";
import type { FeltSize } from "./geometry.ts";
import type { MatchFigure } from "./match-history.ts";
import type { Cue } from "./sound/cues.ts";
import type { TableScene } from "./table-scene.ts";

export interface TableInput<T extends GameTypes = GameTypes> {
  /** A press is the viewer's, unless it names another seat of a shared device. */
  move(move: T["move"], seat?: Seat): void;
  /** `pressedAt` is on the clock of `performance.now()`. */
  claim(pressedAt: number, seat?: Seat): void;
  /** Tells the player why a press did nothing. */
  explain(message: string): void;
  /** On a shared device. */
  showHand?(seat: Seat): void;
  hideHand?(): void;
}

/** For a table that is only looked at. */
export const NO_INPUT: TableInput = { move: () => {}, claim: () => {}, explain: () => {} };

export interface OverlayProps<T extends GameTypes = GameTypes> {
  readonly frame: Frame<T>;
  /** Of the felt, in CSS pixels. The scene has the same. */
  readonly size: FeltSize;
  readonly input: TableInput<T>;
}

/** One event in a few words. */
export interface Line {
  readonly text: string;
  /** News is also announced above the table; the rest goes only to the log. */
  readonly news?: "good" | "bad" | "plain";
}

/** What a shared device must know to cover a game's hands. */
export interface SecretHands<T extends GameTypes = GameTypes> {
  /** What a watcher sees of a player's board. */
  publicBoard(board: T["board"]): T["board"];
  /** Who gains a card by an event that led to this board. */
  receiversOf(event: T["event"], board: T["board"]): Seat[];
}

/** One game on screen: a Phaser scene for the cards, under a DOM overlay for whatever is read or pressed. */
export interface GameTable<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  /** What a player's bubble says when they claim. */
  readonly shout?: string;
  /** What each type of event sounds like. The deal, shouts, turns and the end sound alike in every game. */
  readonly sounds: Readonly<Partial<Record<string, Cue>>>;
  /** For the end card, which has room for three. */
  readonly figures: readonly MatchFigure<T>[];
  /** For a game whose matches are worth going through afterwards. */
  readonly review?: GameReview<T>;
  /** The words for the game's own refusals, by reason. */
  readonly reasons: Readonly<Record<string, string>>;
  readonly secretHands?: SecretHands<T>;
  createScene(): TableScene<T>;
  Overlay(props: OverlayProps<T>): VNode;
  /** As they hold for the match on the table, if one has been dealt. */
  Rules(props: { readonly frame: Frame<T> | undefined }): VNode;
  /** What the viewer can do now, if there is more to say than whose turn it is. */
  prompt(frame: Frame<T>): string | undefined;
  /** What a player must know before the first event that they hear of. */
  opening?(frame: Frame<T>): Line;
  narrate(event: T["event"], frame: Frame<T>): Line | undefined;
  /** Announced for as long as it holds, such as a sudden death. */
  standingNews?(frame: Frame<T>): Line | undefined;
}
