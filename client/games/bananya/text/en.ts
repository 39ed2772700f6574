import type { Card } from "../../../../shared/games/bananya/cards.ts";
import { REASONS } from "../../../../shared/games/bananya/reasons.ts";
import type { Source, Step } from "../../../../shared/games/bananya/types.ts";
import { does, listOf, plural, whom } from "../../../text/grammar/en.ts";
import type { Who } from "../../../text/grammar/formats.ts";

export interface CardWords {
  /** On the card's face, with `gist` under it. A small card breaks the gist at a space, in Japanese too. */
  readonly name: string;
  readonly gist: string;
  readonly fullName: string;
  readonly power: string;
}

const cards: Record<Card, CardWords> = {
  bananya: { name: "Bananya", gist: "No power", fullName: "Bananya", power: "No power." },
  baby: { name: "Baby", gist: "Discard one more", fullName: "Baby Bananya", power: "Discard one more card." },
  bananyako: {
    name: "Bananyako",
    gist: "Hands go left",
    fullName: "Bananyako",
    power: "Everyone passes their whole hand to the left.",
  },
  bunch: { name: "Bunch", gist: "All draw one", fullName: "Bananya Bunch", power: "Everyone draws one card." },
  calico: {
    name: "Calico",
    gist: "Dig in the box",
    fullName: "Calico Bananya",
    power: "Take any card from the litter box.",
  },
  daddy: { name: "Daddy", gist: "Draw one more", fullName: "Daddy Bananya", power: "Draw one more card." },
  "long-haired": {
    name: "Long Haired",
    gist: "Skip a player",
    fullName: "Long Haired Bananya",
    power: "Choose a player to lose their next turn.",
  },
  mackerel: { name: "Mackerel", gist: "Go again", fullName: "Mackerel Tabby Bananya", power: "Take another turn." },
  pirate: {
    name: "Pirate",
    gist: "Demand a type",
    fullName: "Pirate Bananya",
    power: "Name a type. Everyone who has it gives you one.",
  },
  tabby: {
    name: "Tabby",
    gist: "Steal a card",
    fullName: "Tabby Bananya",
    power: "Pick an unseen card from another player’s hand.",
  },
  mouse: {
    name: "Mouse",
    gist: "Pass one right",
    fullName: "Mouse",
    power: "Everyone passes a random card to the right.",
  },
};

/** A card that the viewer may not know is just "a card". */
function named(card: Card | undefined): string {
  return card ? cards[card].name : "a card";
}

function held(card: Card, count: number): string {
  return `${named(card)}, ${count} held`;
}

export const en = {
  line: "Collect all ten cats, and shout before anyone else.",
  cards,
  shout: "NYA!",
  claim: "Shout NYA",
  spaceKey: "Space",

  sources: { pile: "Draw pile", litter: "Litter box" } satisfies Record<Source, string>,
  counted: (name: string, count: number) => `${name} · ${count}`,
  pile: (count: number) => `Draw pile: ${plural(count, "card")}`,
  litter: (count: number, top: Card | undefined) =>
    top ? `Litter box: ${named(top)} on top, ${plural(count, "card")}` : "Litter box: empty",

  cardCount: (count: number) => plural(count, "card"),
  skipped: "Skipped",
  hand: "Your hand",
  openHand: (who: Who, stacks: readonly { readonly card: Card; readonly count: number }[]) =>
    `Hand of ${whom(who)}: ${listOf(stacks.map(({ card, count }) => `${count} ${named(card)}`)) || "empty"}`,
  stack: (card: Card, count: number) => `${held(card, count)}. ${cards[card].power}`,
  lockedStack: (card: Card, count: number) => `${held(card, count)}, locked this turn. ${cards[card].power}`,
  discardStack: (card: Card, count: number, effect: string) => `Discard ${held(card, count)}. ${effect}`,
  times: (count: number) => `×${count}`,
  reading: (card: Card) => `${named(card)}: ${cards[card].power}`,

  tracker: {
    score: (count: number, total: number) => `${count}/${total}`,
    types: "types",
    hidden: "?",
    covered: "The types held are hidden",
    label: (count: number, total: number, missing: readonly Card[]) =>
      `${count} of ${total} types${missing.length > 0 ? `. Missing: ${listOf(missing.map(named))}` : ""}`,
  },

  preview: {
    discard: "Discard",
    discardLabel: (card: Card) => `Discard this ${named(card)}`,
    keep: "Keep",
    noPower: "An extra discard has no power.",
  },

  prompts: {
    draw: "Draw a card",
    discard: "Discard a card",
    baby: "Discard one more",
    calico: "Take a card",
    pirate: "Name a type",
    "long-haired": "Skip a player",
    tabby: "Steal a card",
  } satisfies Record<Step, string>,

  picker: {
    titles: {
      baby: "Which card goes too?",
      calico: "Take which card from the litter box?",
      pirate: "Which type must they hand over?",
      "long-haired": "Who loses their next turn?",
      tabby: "Steal a card from whom?",
    },
    baby: (card: Card, count: number) => `Also discard ${held(card, count)}`,
    calico: (card: Card, count: number) => `Take ${held(card, count)}`,
    pirate: (card: Card, count: number) => `Demand ${held(card, count)}`,
    "long-haired": (name: string, count: number, isSkipped: boolean) =>
      `Skip ${name}, ${plural(count, "card")}${isSkipped ? ", already skipped" : ""}`,
    tabby: (name: string, count: number) => `Steal from ${name}, ${plural(count, "card")}`,
    missing: "New",
  },

  whyNot: {
    drawFirst: "Draw a card first.",
    discardNow: "You have drawn. Now discard a card.",
    chooseFirst: "Make your choice first.",
    locked: "You took that type from the litter box this turn. Discard another.",
    empty: {
      pile: "The draw pile is empty. Draw from the litter box.",
      litter: "The litter box is empty. Draw from the pile.",
    } satisfies Record<Source, string>,
  },

  drew: (who: Who, card: Card | undefined) => `${does(who, "draw")} ${named(card)}.`,
  tookFromLitter: (who: Who, card: Card | undefined) => `${does(who, "take")} ${named(card)} from the litter box.`,
  discarded: (who: Who, card: Card) => `${does(who, "discard")} ${named(card)}.`,
  discardedExtra: (who: Who, card: Card) => `${does(who, "also discard")} ${named(card)}.`,
  drewExtra: (who: Who, power: Card, card: Card | undefined) => `${named(power)}! ${does(who, "draw")} ${named(card)}.`,
  handsPassed: "Bananyako! Every hand goes to the left.",
  skipSet: (who: Who, target: Who) => `${does(who, "make")} ${whom(target)} lose a turn.`,
  turnLost: (who: Who) => `${does(who, "are", "is")} skipped.`,
  anotherTurn: (who: Who) => `${does(who, "go", "goes")} again.`,
  plundered: (who: Who, card: Card, givers: readonly Who[]) =>
    givers.length > 0
      ? `Pirate! ${does(who, "take")} ${named(card)} from ${listOf(givers.map(whom))}.`
      : `${does(who, "demand")} ${named(card)}, but nobody else has one.`,
  picked: (who: Who, card: Card | undefined, victim: Who) =>
    `Tabby! ${does(who, "steal")} ${named(card)} from ${whom(victim)}.`,
  cardsPassed: (given: Card | undefined, got: Card | undefined) => {
    const halves = [...(given ? [`pass ${named(given)}`] : []), ...(got ? [`get ${named(got)}`] : [])];
    return halves.length > 0 ? `Mouse! You ${listOf(halves)}.` : "Mouse! Everyone passes a card to the right.";
  },
  reshuffled: "The litter box is shuffled into a new draw pile.",
  stepSkipped: (who: Who, step: Step) =>
    `${does(who, "have", "has")} nothing to ${step === "draw" || step === "discard" ? step : "choose"}.`,
  falseNya: (who: Who, lost: readonly Card[]) =>
    `False NYA! ${does(who, "lose")} ${listOf(lost.map(named)) || "nothing"}.`,
  won: (who: Who) => `NYA! ${does(who, "have", "has")} all ten types.`,

  rules: {
    steps: [
      "Collect one of each of the ten types of cat. The Mouse is not a type.",
      "On your turn, draw the top card of the draw pile or of the litter box. Then discard a card, and its power happens at once.",
      "When you hold all ten types, press NYA to win. Anyone may, at any time, and nobody wins without it.",
      "A false NYA costs two random cards from your hand.",
    ],
    powersTitle: "The powers",
    houseTitle: "House rulings",
    house: [
      "A type that you take from the litter box is locked: it cannot be that turn’s discard.",
      "The Calico cannot take itself back. The Pirate gets one card from each player, and cannot name the Mouse.",
      "Lost turns do not add up, and a skipped player may still shout.",
      "When the draw pile runs out, the litter box is shuffled to replace it. Its top card stays.",
      "A step with nothing to choose from is skipped.",
      "Your reaction time decides a race to shout, not your connection.",
    ],
    keys: "With a keyboard, Space shouts, D draws from the pile and L from the litter box. Tab and Enter do the rest.",
  },

  figures: {
    types: "Types held",
    powers: "Powers used",
    falseClaims: "False NYAs",
  },

  reasons: REASONS,
};
