import { type Card, DECK, without } from "../../../shared/games/bananya/cards.ts";
import { bananya } from "../../../shared/games/bananya/index.ts";
import type { Bananya } from "../../../shared/games/bananya/types.ts";
import { NOBODY } from "../../../shared/seats.ts";
import type { GuideScript, GuideStep } from "../../table/guide-script.ts";
import { COACH, PLAYER } from "../../table/local-match.ts";
import { guideText as words } from "./text/guide.ts";
import { text } from "./text/index.ts";

/** The player never has more than one spare card, so that every other really is needed. */
const HANDS: Card[][] = [
  ["baby", "bananyako", "bunch", "long-haired", "mackerel", "daddy", "daddy", "pirate"],
  ["bananya", "bananya", "baby", "bunch", "calico", "tabby", "mouse"],
];
const TOP_OF_PILE: Card[] = ["calico", "pirate", "mackerel"];

function nameOf(card: Card): string {
  return text.cards[card].name;
}

function discardSpare(card: Card, say: (card: string) => string): GuideStep<Bananya> {
  return {
    seat: PLAYER,
    say: say(nameOf(card)),
    act: { type: "discard", card },
    whyNot: words.keep(nameOf(card)),
  };
}

export const bananyaGuide: GuideScript<Bananya> = {
  game: bananya,
  deal: {
    turn: PLAYER,
    step: "draw",
    winner: NOBODY,
    pile: [...TOP_OF_PILE, ...without(DECK, [...TOP_OF_PILE, ...HANDS.flat()])],
    litter: [],
    locked: "",
    hands: HANDS,
    skips: [false, false],
  },
  steps: [
    { seat: PLAYER, say: words.draw, act: { type: "draw", from: "pile" } },
    discardSpare("daddy", words.discard),
    { seat: COACH, say: words.coach(nameOf("daddy")), act: { type: "draw", from: "pile" } },
    { seat: COACH, say: words.coach(nameOf("daddy")), act: { type: "discard", card: "bananya" } },
    {
      seat: PLAYER,
      say: words.litter(nameOf("bananya")),
      act: { type: "draw", from: "litter" },
      whyNot: words.takeLitter,
    },
    discardSpare("pirate", words.pirate),
    {
      seat: PLAYER,
      say: words.demand(nameOf("tabby")),
      act: { type: "choose", card: "tabby" },
      whyNot: words.haveIt,
    },
    { seat: PLAYER, say: words.win, act: "claim" },
  ],
  whyNoClaim: words.notAllTen,
  lesson: words.lesson,
};
