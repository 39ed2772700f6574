import type { Card, Fruit } from "../../../../shared/games/numba/cards.ts";
import { REASONS } from "../../../../shared/games/numba/reasons.ts";
import { does, plural, whom } from "../../../text/grammar/en.ts";
import type { Who } from "../../../text/grammar/formats.ts";
import { sumOf } from "./sum.ts";

const FRUIT_NAMES: Record<Fruit, readonly [one: string, many: string]> = {
  apple: ["apple", "apples"],
  banana: ["banana", "bananas"],
  orange: ["orange", "oranges"],
  strawberry: ["strawberry", "strawberries"],
};

function card({ fruit, count }: Card): string {
  return plural(count, ...FRUIT_NAMES[fruit]);
}

export const en = {
  line: "Add up the fruit, and be the first to shout.",
  presets: { children: "A gentle race to five that evens itself up", quick: "A fast race to five" },
  options: {
    number: { label: "The number", defaultLabel: "Random" },
    cardsEach: { label: "Cards each", defaultLabel: "All" },
    hitsToWin: { label: "Way to win", defaultLabel: "Last one in" },
    evenUp: { label: "Even it up", defaultLabel: "Off" },
    on: "On",
  },
  shout: "NUMBA!",
  claim: (number: number) => `Claim NUMBA: the number is ${number}`,
  number: (number: number) => `The number is ${number}`,
  spaceKey: "Space",
  flip: "Flip",
  flipLabel: (hand: number) => `Flip your card, ${hand} left`,
  hand: (count: number) => `Hand ${count}`,
  table: (count: number) => `Table ${count}`,
  out: "Out",
  lastChanceTag: "Last chance",
  youAreOut: "You are out. Watch the rest!",
  card,
  topCard: (who: Who, top: Card | undefined) => `Top card of ${whom(who)}: ${top ? card(top) : "none"}`,

  flipped: (who: Who, top: Card) => `${who.isYou ? "You" : who.name} flipped ${card(top)}.`,
  hit: (cards: readonly Card[], total: Card) => `${sumOf(cards)}${card(total)}!`,
  collected: (who: Who, cards: number) => `${does(who, "take")} ${plural(cards, "card")}.`,
  paid: (who: Who, cards: number) => (cards > 0 ? `No hit! ${does(who, "pay")} ${plural(cards, "card")}.` : "No hit!"),
  lastChance: (who: Who) => `Last chance for ${whom(who)}!`,
  isOut: (who: Who) => `${does(who, "are", "is")} out.`,
  finalTwo: "Final two: a right claim wins, a false one loses!",

  race: {
    to: (hits: number) => `Race to ${hits}`,
    goal: (hits: number) => `The first to ${hits} points wins.`,
    score: (points: number, hits: number) => `${points} of ${hits} points`,
    scored: (who: Who, points: number) => `${does(who, "score")}, and ${who.isYou ? "have" : "has"} ${points}.`,
    docked: (who: Who, points: number) =>
      `No hit! ${does(who, "lose")} a point, and ${who.isYou ? "have" : "has"} ${points}.`,
    reshuffled: (who: Who) => `${who.isYou ? "Your" : `${who.name}’s`} cards are shuffled into a new pile.`,
    steps: [
      "The quickest right claim scores a point, and everyone takes their own cards back. A false claim costs a point, even below zero.",
      "Nobody goes out. With nothing left to flip, your face-up cards are shuffled into a new pile.",
    ],
  },

  drill: {
    title: "Reaction drill",
    hint: "Ten hits on your own",
    explanation: "Ten hits on your own, timed as in a duel. See how you improve.",
    open: "Practise",
    coach: "Coach",
    how: "The cards flip by themselves. Claim each hit as quickly as you can.",
    start: "Start the drill",
    again: "Go again",
    leave: "Leave the drill",
    status: (hit: number, hits: number) => `Hit ${hit} of ${hits}`,
    flipsItself: "In the drill, the cards flip by themselves.",
    noHit: "No hit!",
    done: "Drill done",
    counts: (most: number) => `It counts with at most ${most} misses and false claims in all.`,
    notCounted: (most: number) => `This one does not count: it had more than ${most} misses and false claims.`,
    median: "Median",
    best: "Best",
    missed: "Missed",
    falseClaims: "False claims",
    progress: (drills: number, bestMs: number) => `Your best median in ${plural(drills, "drill")} is ${bestMs} ms.`,
  },

  rules: {
    steps: [
      "On your turn, press your face-down pile to flip a card. Only the top card of each face-up pile counts.",
      "When one kind of fruit adds up to exactly the number, press the number. Anyone may, at any time.",
    ],
    lastOneIn: [
      "The quickest right claim takes every face-up card. A false claim pays one card to each other player.",
      "With no face-down cards left you are out. The last player in wins.",
      "If three or more began and two are left, the next claim decides: right wins, false loses.",
    ],
    examples: "If the number is 5",
    isHit: "A hit: five apples",
    tooMany: "No hit: six apples",
    mixed: "No hit: different fruit",
    houseTitle: "House rulings",
    house: [
      "Your reaction time decides a race, not your connection. A claim just behind the winner’s costs nothing.",
      "The winner of a claim flips next.",
    ],
    lastChance:
      "After your last card you have a last chance of 3 seconds: win the claim, or be paid a card, and you stay in.",
    keys: "With a keyboard, Space claims and F flips.",
  },

  ranked: {
    title: "Ranked Numba",
    hint: "Duels, the leaderboard and a reaction drill",
    explanation:
      "One against one, 15 cards each, at a fast pace. Reaction time decides each claim, not your connection.",
  },

  reading: { read: "Read out the table", key: "T reads out the number and all top cards.", empty: "No cards" },

  figures: {
    hits: "Hits won",
    quickest: "Quickest",
    falseClaims: "False claims",
  },

  reasons: REASONS,
};
