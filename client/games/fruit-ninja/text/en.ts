import type { Back, Banana, Face, Fruit } from "../../../../shared/games/fruit-ninja/cards.ts";
import { REASONS } from "../../../../shared/games/fruit-ninja/reasons.ts";
import type { WayToWin } from "../../../../shared/games/fruit-ninja/stash.ts";
import { does, listOf, percent, plural, whom } from "../../../text/grammar/en.ts";
import type { Who } from "../../../text/grammar/formats.ts";

export interface Odds {
  readonly bombs: number;
  readonly cards: number;
}

const FRUIT_NAMES: Record<Fruit, readonly [one: string, many: string]> = {
  apple: ["apple", "apples"],
  coconut: ["coconut", "coconuts"],
  lemon: ["lemon", "lemons"],
  orange: ["orange", "oranges"],
  pineapple: ["pineapple", "pineapples"],
  strawberry: ["strawberry", "strawberries"],
  watermelon: ["watermelon", "watermelons"],
};

const BANANA_NAMES: Record<Banana, string> = { steal: "Steal a Fruit", ignore: "Ignore a Bomb", again: "Another Turn" };
const BACK_NAMES: Record<Back | "unknown", string> = {
  green: "Green",
  yellow: "Yellow",
  red: "Red",
  unknown: "Unseen",
};

function card({ kind, count }: Face): string {
  if (kind === "bomb") return "a bomb";
  if (kind === "steal" || kind === "ignore" || kind === "again") return BANANA_NAMES[kind];
  return plural(count, ...FRUIT_NAMES[kind]);
}

function cards(faces: readonly Face[]): string {
  return faces.length > 0 ? listOf(faces.map(card)) : "empty";
}

function haul(fruit: number, bananas: number): string {
  const parts = [...(fruit > 0 ? [`${fruit} fruit`] : []), ...(bananas > 0 ? [plural(bananas, "banana")] : [])];
  return parts.length > 0 ? listOf(parts) : "nothing";
}

function chance({ bombs, cards }: Odds): string {
  return `${bombs} in ${cards}`;
}

export const en = {
  line: "Cut the deck, grab the fruit, and stop before the bomb.",
  bananas: BANANA_NAMES,
  backs: BACK_NAMES,
  noBananas: "No bananas",
  bombCard: "Bomb",
  card,

  kinds: (count: number, goal: number) => `${count}/${goal} kinds`,
  fruit: (count: number, goal: number) => `${count}/${goal} fruit`,
  stash: (who: Who, kinds: string, fruit: string, faces: readonly Face[]) =>
    `${who.isYou ? "Your" : `${who.name}’s`} stash, ${kinds}, ${fruit}: ${cards(faces)}`,
  bounty: "Bounty",
  bountyTotal: (fruit: number) => `${fruit} fruit`,
  bountyLabel: (faces: readonly Face[]) => `Bounty: ${cards(faces)}`,
  inHand: (count: number) => `${count} in hand`,
  deck: (held: number, behind: number) => `Deck: ${plural(held, "card")} in hand, ${behind} left behind`,

  depth: "Cards to lift",
  depthValue: (depth: number, held: number) => `${depth} of ${held}`,
  cut: "Cut",
  cutAt: (depth: number) => `Cut ${depth}`,
  stop: "Stop",
  stopLabel: "Stop and save the bounty",
  steal: "Steal",
  stealLabel: "Steal a fruit card",

  half: {
    title: (back: Back | "unknown", fruit: string) => `${BACK_NAMES[back]}: ${fruit} fruit`,
    risk: (odds: Odds) => `Bomb ${chance(odds)}`,
    label: (title: string, risk: string) => `${title}. ${risk}`,
    take: (label: string) => `Take ${label}`,
  },

  bomb: {
    title: "Answer the bomb",
    names: { ...BANANA_NAMES, none: "Let it go off" },
    effects: { ignore: "Keep bounty", again: "Lose bounty, go again", none: "Lose bounty" },
    label: (name: string, effect: string) => `${name}: ${effect}`,
  },

  stealing: {
    newKind: "New kind",
    wins: "Wins!",
    label: (face: Face, victim: Who, note: string | undefined) =>
      `Steal ${card(face)} from ${whom(victim)}${note ? `. ${note}` : ""}`,
  },

  odds: {
    button: "Odds",
    title: "The odds of each back",
    columns: { back: "Back", fruit: "Fruit", bomb: "Bomb", banana: "Banana" },
    chance,
    percent: ({ bombs, cards }: Odds) => percent(bombs / cards),
    span: (least: number, most: number) => `${least}–${most}`,
    anyBanana: "Any",
    note: "These are for a full deck. Bombs grow likelier as fruit leaves it.",
  },

  prompts: {
    cut: "Swipe to cut the deck",
    stealOrCut: "Steal a fruit, or cut",
    cutOrStop: "Cut again, or stop",
    stopToWin: "Stop to win!",
    take: "Take one of the two cards",
    bomb: "Bomb! Use a banana?",
  },

  hints: {
    swipe: "Swipe up or down across the edges of the cards.",
    onlyHand: "You can cut only the cards still in your hand.",
    takeFirst: "You have cut, so take one of the two cards.",
    bombFirst: "Answer the bomb first.",
    cutFirst: "Cut and take a card before you stop.",
    noBanana: (name: string) => `You have no ${name} in your stash.`,
  },

  events: {
    cut: (who: Who, depth: number, back: Back) => `${does(who, "cut")} ${depth}: a ${back} back.`,
    took: (who: Who, face: Face) => `${does(who, "take")} ${card(face)}.`,
    tookUnseen: (who: Who, face: Face) => `${does(who, "take")} ${card(face)}, unseen.`,
    firstCardBomb: "A first-card bomb is ignored.",
    bombUnder: "The bomb goes under the deck.",
    letOff: (who: Who) => `${does(who, "let")} it go off.`,
    exploded: (who: Who, fruit: number, bananas: number) => `Boom! ${does(who, "lose")} ${haul(fruit, bananas)}.`,
    shuffled: "The deck is shuffled.",
    saved: (who: Who, fruit: number, bananas: number) => `${does(who, "save")} ${haul(fruit, bananas)}.`,
    forced: (saved: string) => `Too few cards to cut. ${saved}`,
    bananaUsed: (who: Who, banana: Banana) => `${does(who, "use")} ${BANANA_NAMES[banana]}!`,
    stole: (who: Who, face: Face, victim: Who) => `${does(who, "steal")} ${card(face)} from ${whom(victim)}!`,
    won: (who: Who, by: WayToWin, fruit: number) =>
      `${does(who, "win")} with ${by === "kinds" ? "all seven kinds" : `${fruit} fruit`}!`,
  },

  rules: {
    goal: "Be the first to save all seven kinds of fruit, or 25 fruit of any kinds.",
    cut: "Cut: swipe across the deck, or set the slider and press Cut. The cards on the left stay in your hand.",
    take: "Take the card whose back the cut shows, or the unseen card at the bottom of your hand. It joins your bounty.",
    stop: "Cut again, using only the cards still in your hand, or stop. Stop saves the bounty in your stash.",
    bomb: "A bomb ends your turn, and your bounty is shuffled back in. As the first card of a turn it is ignored.",
    bananasTitle: "Power Bananas",
    bananasNote: "Each works once, and only after you have saved it.",
    bananas: {
      steal: "Before your first cut, move a fruit card from another stash into yours.",
      ignore: "When you take a bomb, keep your bounty and go on.",
      again: "When a bomb ends your turn, lose the bounty but start a new turn.",
    } satisfies Record<Banana, string>,
    houseTitle: "House rulings",
    house: [
      "The deck is these 103 cards. The first player is drawn at random, or named by the host.",
      "You may stop once you have taken a card. With fewer than two cards in hand, you must.",
      "Only a bomb that goes off shuffles the deck. An ignored one goes under it, and counts as a card taken.",
      "Power Bananas in your bounty are lost with it.",
    ],
    keys: "With a keyboard, the arrow keys move the slider, C cuts and S stops.",
  },

  figures: {
    fruit: "Fruit saved",
    best: "Best bounty",
    bombs: "Bombs",
  },

  reasons: REASONS,
};
