import type { VNode } from "preact";
import type { Game, GameTypes, View } from "../../shared/game.ts";
import type { Seat } from "../../shared/seats.ts";
import type { Cue } from "../feel/cues.ts";
import type { MatchFigure } from "../feel/story.ts";
import type { Person } from "../people.ts";
import type { Size } from "./geometry.ts";
import type { TableScene } from "./table-scene.ts";

/** How many versions back a frame remembers. */
export const EARLIER_VIEWS = 6;

/** All that is needed to show a table, whether it is live or replayed. */
export interface Frame<T extends GameTypes = GameTypes> {
  readonly matchId: string;
  readonly version: number;
  readonly view: View<T["board"]>;
  /** The views of the last few versions, oldest first. Empty after a jump, when there is nothing to animate from. */
  readonly earlier: readonly View<T["board"]>[];
  /** What led here from the last of `earlier`. */
  readonly events: readonly T["event"][];
  /** In seat order. */
  readonly people: readonly Person[];
  /** The seat at the bottom of the screen: the viewer's own, if they have one. */
  readonly anchor: Seat;
  /** The cards have just been dealt. */
  readonly isDeal: boolean;
  /** During a pause and its countdown, when face-up cards that can be claimed must not be read. */
  readonly isCovered: boolean;
  /** Whether the viewer holds a seat in a match that is being played just now. */
  readonly canAct: boolean;
  /** When the turn clock runs out, on this page's clock. */
  readonly deadline: number | undefined;
}

/** The `earlier` of the frame that follows this one. */
export function viewsUpTo<T extends GameTypes>({ earlier, view }: Frame<T>): View<T["board"]>[] {
  return [...earlier, view].slice(-EARLIER_VIEWS);
}

export interface TableInput<T extends GameTypes = GameTypes> {
  move(move: T["move"]): void;
  /** `pressedAt` is the input event's `timeStamp`. */
  claim(pressedAt: number): void;
  /** Tells the player why a press did nothing. */
  explain(message: string): void;
}

/** For a table that is only looked at. */
export const NO_INPUT: TableInput = { move: () => {}, claim: () => {}, explain: () => {} };

export interface OverlayProps<T extends GameTypes = GameTypes> {
  readonly frame: Frame<T>;
  /** Of the felt, in CSS pixels. The scene has the same. */
  readonly size: Size;
  readonly input: TableInput<T>;
}

/** One event in a few words. */
export interface Line {
  readonly text: string;
  /** News is also announced above the table; the rest goes only to the log. */
  readonly news?: "good" | "bad" | "plain";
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
  createScene(): TableScene<T>;
  Overlay(props: OverlayProps<T>): VNode;
  Rules(): VNode;
  /** What the viewer can do now, if there is more to say than whose turn it is. */
  prompt(frame: Frame<T>): string | undefined;
  /** What a player must know before the first event that they hear of. */
  opening?(frame: Frame<T>): Line;
  narrate(event: T["event"], frame: Frame<T>): Line | undefined;
  /** Announced for as long as it holds, such as a sudden death. */
  standingNews?(frame: Frame<T>): Line | undefined;
}
