import { type Back, type Card, DECK, type Face } from "../../../shared/games/fruit-ninja/cards.ts";
import { fruitNinja } from "../../../shared/games/fruit-ninja/index.ts";
import type { FruitNinja } from "../../../shared/games/fruit-ninja/types.ts";
import { at } from "../../../shared/lists.ts";
import { NOBODY } from "../../../shared/seats.ts";
import type { GuideScript, GuideStep } from "../../table/guide-script.ts";
import { COACH, PLAYER } from "../../table/local-match.ts";
import { guideText as words } from "./text/guide.ts";

type Step = GuideStep<FruitNinja>;

function card(back: Back, kind: Face["kind"]): Card {
  return at(
    DECK.filter((other) => other.back === back && other.face.kind === kind),
    0,
  );
}

function without(deck: readonly Card[], cards: readonly Card[]): readonly Card[] {
  return cards.reduce((rest, removed) => rest.toSpliced(rest.indexOf(removed), 1), deck);
}

/** A cut of at least `shallowest` cards. Wherever it falls, it finds `below` under it and any `inHand` above. */
function cut(shallowest: number, below: Card, inHand: readonly Card[] = []): Pick<Step, "act" | "accepts" | "stack"> {
  return {
    act: { type: "cut", depth: shallowest },
    accepts: (move) => move.type === "cut" && move.depth >= shallowest,
    stack: (state, move) => {
      if (move.type !== "cut") return state;
      const found = [...inHand, below];
      return { ...state, deck: without(state.deck, found).toSpliced(move.depth - inHand.length, 0, ...found) };
    },
  };
}

const STOP = { seat: PLAYER, act: { type: "stop" }, whyNot: words.tooRisky } as const;
const TAKE_BELOW = { type: "take", from: "below" } as const;

const STASHES = [
  [card("green", "apple"), card("yellow", "coconut"), card("green", "lemon"), card("yellow", "orange")],
  [card("red", "apple"), card("yellow", "lemon"), card("green", "pineapple")],
];
const deck = without(DECK, STASHES.flat());

export const fruitNinjaGuide: GuideScript<FruitNinja> = {
  game: fruitNinja,
  deal: {
    turn: PLAYER,
    step: "cut",
    winner: NOBODY,
    deck,
    held: deck.length,
    hasTaken: false,
    bounty: [],
    stashes: STASHES,
    used: [],
  },
  // Each cut leaves enough in hand for the next step, since the rules stop a player who holds fewer than two.
  steps: [
    { seat: PLAYER, say: words.cut, ...cut(15, card("green", "strawberry")), whyNot: words.cutDeeper },
    { seat: PLAYER, act: TAKE_BELOW, say: words.green, whyNot: words.takeSeen },
    { seat: PLAYER, say: words.again, ...cut(2, card("yellow", "pineapple")), whyNot: words.cutOn },
    { seat: PLAYER, act: TAKE_BELOW, say: words.yellow, whyNot: words.takeSeen },
    { ...STOP, say: words.stop },
    { seat: COACH, say: words.coach, ...cut(70, card("red", "orange")) },
    { seat: COACH, say: words.coach, act: TAKE_BELOW },
    { seat: COACH, say: words.greedy, ...cut(40, card("red", "bomb")) },
    { seat: COACH, say: words.greedy, act: TAKE_BELOW },
    {
      seat: PLAYER,
      say: words.boom,
      ...cut(3, card("red", "bomb"), [card("yellow", "watermelon")]),
      whyNot: words.cutDeeper,
    },
    { seat: PLAYER, act: { type: "take", from: "hand" }, say: words.red, whyNot: words.tooRisky },
    { ...STOP, say: words.win },
  ],
  lesson: words.lesson,
};
