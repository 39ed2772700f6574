import type { GameState, View } from "../../game.ts";
import type { Seat } from "../../seats.ts";
import type { Back, Banana, Card, Face } from "./cards.ts";
import type { FruitNinjaMove, MoveOf } from "./moves.ts";
import type { WayToWin } from "./stash.ts";

export type Step = "cut" | "take" | "bomb";

export interface FruitNinjaState extends GameState {
  readonly step: Step;
  /** Top first: the cards in hand, then those left behind. So putting the hand back moves no card. */
  readonly deck: readonly Card[];
  /** How many cards are in hand. */
  readonly held: number;
  /** Whether a card has been taken this turn, an ignored bomb included. */
  readonly hasTaken: boolean;
  readonly bounty: readonly Card[];
  readonly stashes: readonly (readonly Card[])[];
  /** The Power Bananas that have left the game. */
  readonly used: readonly Card[];
}

export interface FruitNinjaBoard {
  readonly step: Step;
  /** Cards in hand and left behind. At the step `bomb`, that bomb is one of them. */
  readonly deck: number;
  readonly held: number;
  /** The back that the cut exposed, until a card is taken. */
  readonly back: Back | "";
  readonly hasTaken: boolean;
  readonly bounty: readonly Face[];
  readonly stashes: readonly { readonly cards: readonly Face[] }[];
}

export type FruitNinjaView = View<FruitNinjaBoard>;

/** Every event is public. Only `cut` names a back. */
export type FruitNinjaEvent =
  | { readonly type: "cut"; readonly seat: Seat; readonly depth: number; readonly back: Back }
  | { readonly type: "took"; readonly seat: Seat; readonly from: MoveOf<"take">["from"]; readonly card: Face }
  /** The bomb goes under the deck. */
  | { readonly type: "bomb-ignored"; readonly seat: Seat; readonly reason: "first-card" | "banana" }
  /** The bomb and the `lost` bounty go back into the deck. */
  | { readonly type: "exploded"; readonly seat: Seat; readonly lost: readonly Face[] }
  | { readonly type: "shuffled" }
  /** `forced` when too few cards were in hand to cut again. `cards` is empty if only bombs were taken. */
  | { readonly type: "saved"; readonly seat: Seat; readonly cards: readonly Face[]; readonly forced: boolean }
  | { readonly type: "banana-used"; readonly seat: Seat; readonly banana: Banana }
  /** `index` is where the card lay in the victim's stash. */
  | { readonly type: "stole"; readonly seat: Seat; readonly victim: Seat; readonly index: number; readonly card: Face }
  | { readonly type: "won"; readonly seat: Seat; readonly by: WayToWin };

export interface FruitNinja {
  readonly options: object;
  readonly state: FruitNinjaState;
  readonly move: FruitNinjaMove;
  readonly event: FruitNinjaEvent;
  readonly board: FruitNinjaBoard;
}
