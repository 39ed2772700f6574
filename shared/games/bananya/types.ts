import type { GameState, Outcome, View } from "../../game.ts";
import type { Seat } from "../../seats.ts";
import type { Card } from "./cards.ts";

/** A turn is a draw and a discard. A power that needs a choice adds a step named after its card. */
export type Step = "draw" | "discard" | "baby" | "calico" | "pirate" | "long-haired" | "tabby";

export const SOURCES = ["pile", "litter"] as const;
export type Source = (typeof SOURCES)[number];

/** In seat order. */
export type Hands = readonly (readonly Card[])[];

export interface BananyaState extends GameState {
  readonly step: Step;
  /** Face down, top first. */
  readonly pile: readonly Card[];
  /** Face up, top last. */
  readonly litter: readonly Card[];
  /** What was drawn from the litter box, until that turn's discard; otherwise "". */
  readonly locked: Card | "";
  readonly hands: Hands;
  /** For each seat, whether it loses its next turn. */
  readonly skips: readonly boolean[];
}

export type BananyaMove =
  | { readonly type: "draw"; readonly from: Source }
  | { readonly type: "discard"; readonly card: Card }
  | { readonly type: "choose"; readonly card: Card }
  | { readonly type: "choose"; readonly seat: Seat };

export interface HandView {
  readonly count: number;
  readonly skips: boolean;
  /** Sorted by type. Only for the hand's owner, and in a replay. */
  readonly cards?: readonly Card[];
}

export interface BananyaBoard {
  readonly step: Step;
  readonly pile: number;
  readonly litter: readonly Card[];
  readonly locked: Card | "";
  readonly hands: readonly HandView[];
}

export type BananyaView = View<BananyaBoard>;

/** A card going from one hand to another. Only those two seats learn which. */
export interface Pass {
  readonly from: Seat;
  readonly to: Seat;
  readonly card?: Card;
}

/** An optional `card` is a secret, left out for those who may not know it. */
export type BananyaEvent =
  | { readonly type: "drew"; readonly seat: Seat; readonly from: Source; readonly card?: Card }
  /** The turn's own discard. The events of its power follow. */
  | { readonly type: "discarded"; readonly seat: Seat; readonly card: Card }
  /** Baby. */
  | { readonly type: "discarded-extra"; readonly seat: Seat; readonly card: Card }
  /** Bananyako: every hand went one seat to the left. */
  | { readonly type: "hands-passed" }
  /** One for each card drawn. */
  | { readonly type: "drew-extra"; readonly seat: Seat; readonly power: "bunch" | "daddy"; readonly card?: Card }
  /** Calico. */
  | { readonly type: "retrieved"; readonly seat: Seat; readonly card: Card }
  /** Long Haired. A `turn-lost` follows when the target's turn comes. */
  | { readonly type: "skip-set"; readonly seat: Seat; readonly target: Seat }
  | { readonly type: "turn-lost"; readonly seat: Seat }
  /** Mackerel Tabby. */
  | { readonly type: "another-turn"; readonly seat: Seat }
  /** Pirate. There are no givers if nobody had the card. */
  | { readonly type: "plundered"; readonly seat: Seat; readonly card: Card; readonly givers: readonly Seat[] }
  /** Tabby. */
  | { readonly type: "picked"; readonly pass: Pass }
  /** Mouse. */
  | { readonly type: "cards-passed"; readonly passes: readonly Pass[] }
  | { readonly type: "reshuffled"; readonly count: number }
  | { readonly type: "step-skipped"; readonly seat: Seat; readonly step: Step }
  /** The cards went to the litter box, in this order. */
  | { readonly type: "false-nya"; readonly seat: Seat; readonly cards: readonly Card[] }
  | { readonly type: "won"; readonly seat: Seat };

export interface Bananya {
  readonly options: object;
  readonly state: BananyaState;
  readonly move: BananyaMove;
  readonly event: BananyaEvent;
  readonly board: BananyaBoard;
}

export type BananyaOutcome = Outcome<Bananya>;
