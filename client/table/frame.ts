import type { GameTypes, View } from "../../shared/game.ts";
import type { Seat } from "../../shared/seats.ts";
import type { Person } from "../parts/people.ts";

/** How many versions back a frame remembers. */
export const EARLIER_VIEWS = 6;

/** What made a move in a player's place. */
export interface Mover {
  readonly kind: "clock" | "stand-in";
  readonly seat: Seat;
}

/** A move or a claim. */
export type Act<T extends GameTypes = GameTypes> = T["move"] | "claim";

/** Of a device on which several seats are played. */
export interface Sharing {
  readonly seats: readonly Seat[];
  /** Those whose covered hand has gained a card since they last saw it. */
  readonly newCards: readonly Seat[];
}

/** All that is needed to show a table, whether it is live or replayed. */
export interface Frame<T extends GameTypes = GameTypes> {
  readonly matchId: string;
  readonly version: number;
  readonly view: View<T["board"]>;
  /** The views of the last few versions, oldest first. Empty after a jump, when there is nothing to animate from. */
  readonly earlier: readonly View<T["board"]>[];
  /** What led here from the last of `earlier`. */
  readonly events: readonly T["event"][];
  /** Given if a move among the events was not its player's own. */
  readonly movedBy?: Mover | undefined;
  /** In seat order. */
  readonly people: readonly Person[];
  /** The seat at the bottom of the screen: the viewer's own, if they have one. */
  readonly anchor: Seat;
  /**
   * Given on a shared device. The viewer is then whichever of its players was last on turn; or, where hands are secret,
   * the one who has asked to see theirs, and a watcher while nobody has.
   */
  readonly sharing?: Sharing;
  /** The cards have just been dealt. */
  readonly isDeal: boolean;
  /** During a pause and its countdown, when face-up cards that can be claimed must not be read. */
  readonly isCovered: boolean;
  /** Whether the viewer holds a seat in a match that is being played just now. */
  readonly canAct: boolean;
  /** In a guided match, which of the legal acts its step accepts. */
  asksFor?(act: Act<T>): boolean;
  /** When the turn clock runs out, on this page's clock. */
  readonly deadline: number | undefined;
}

/** The `earlier` of the frame that follows this one. */
export function viewsUpTo<T extends GameTypes>({ earlier, view }: Frame<T>): View<T["board"]>[] {
  return [...earlier, view].slice(-EARLIER_VIEWS);
}
