import type { Card } from "../../../../shared/games/bananya/cards.ts";
import { does, listOf, of, plural, whom } from "../../../text/grammar/fr.ts";
import type { CardWords, en } from "./en.ts";

const cards: Record<Card, CardWords> = {
  bananya: { name: "Bananya", gist: "Sans pouvoir", fullName: "Bananya", power: "Aucun pouvoir." },
  baby: { name: "Bébé", gist: "Jette encore", fullName: "Bébé Bananya", power: "Jette une carte de plus." },
  bananyako: {
    name: "Bananyako",
    gist: "Mains à gauche",
    fullName: "Bananyako",
    power: "Chacun passe toute sa main à gauche.",
  },
  bunch: { name: "Bande", gist: "Tous piochent", fullName: "Bande de Bananya", power: "Chacun pioche une carte." },
  calico: {
    name: "Calico",
    gist: "Fouille le bac",
    fullName: "Bananya calico",
    power: "Prends la carte de ton choix dans la litière.",
  },
  daddy: { name: "Papa", gist: "Pioche encore", fullName: "Papa Bananya", power: "Pioche une carte de plus." },
  "long-haired": {
    name: "Angora",
    gist: "Tour sauté",
    fullName: "Bananya angora",
    power: "Choisis qui passe son prochain tour.",
  },
  mackerel: { name: "Tigré", gist: "Rejoue", fullName: "Bananya tigré", power: "Joue un autre tour." },
  pirate: {
    name: "Pirate",
    gist: "Exige un chat",
    fullName: "Bananya pirate",
    power: "Nomme un chat. Ceux qui l’ont t’en donnent un.",
  },
  tabby: {
    name: "Tabby",
    gist: "Vole une carte",
    fullName: "Bananya tabby",
    power: "Tire une carte au hasard dans une autre main.",
  },
  mouse: {
    name: "Souris",
    gist: "Une à droite",
    fullName: "Souris",
    power: "Chacun passe une carte au hasard à droite.",
  },
};

function named(card: Card | undefined): string {
  return card ? cards[card].name : "une carte";
}

function held(card: Card, count: number): string {
  return `${named(card)}, ${count} en main`;
}

export const fr: typeof en = {
  line: "Réunis les dix chats et crie avant les autres.",
  cards,
  shout: "NYA!",
  claim: "Crier NYA",
  spaceKey: "Espace",

  sources: { pile: "Pioche", litter: "Litière" },
  counted: (name, count) => `${name} · ${count}`,
  pile: (count) => `Pioche : ${plural(count, "carte")}`,
  litter: (count, top) => (top ? `Litière : ${named(top)} dessus, ${plural(count, "carte")}` : "Litière : vide"),

  cardCount: (count) => plural(count, "carte"),
  skipped: "Passe",
  hand: "Ta main",
  openHand: (who, stacks) =>
    `${who.isYou ? "Ta main" : `Main ${of(who.name)}`} : ${listOf(stacks.map(({ card, count }) => `${count} ${named(card)}`)) || "vide"}`,
  stack: (card, count) => `${held(card, count)}. ${cards[card].power}`,
  lockedStack: (card, count) => `${held(card, count)}, carte bloquée ce tour. ${cards[card].power}`,
  discardStack: (card, count, effect) => `Jeter ${held(card, count)}. ${effect}`,
  times: (count) => `×${count}`,
  reading: (card) => `${named(card)} : ${cards[card].power}`,

  tracker: {
    score: (count, total) => `${count}/${total}`,
    types: "chats",
    hidden: "?",
    covered: "Les chats en main sont cachés",
    label: (count, total, missing) =>
      `${plural(count, "chat")} sur ${total}${missing.length > 0 ? `. Il manque : ${listOf(missing.map(named))}` : ""}`,
  },

  preview: {
    discard: "Jeter",
    discardLabel: (card) => `Jeter la carte ${named(card)}`,
    keep: "Garder",
    noPower: "Une carte jetée en plus n’a pas de pouvoir.",
  },

  prompts: {
    draw: "Pioche une carte",
    discard: "Jette une carte",
    baby: "Jettes-en une autre",
    calico: "Prends une carte",
    pirate: "Nomme un chat",
    "long-haired": "Qui passe son tour ?",
    tabby: "Vole une carte",
  },

  picker: {
    titles: {
      baby: "Quelle autre carte jeter ?",
      calico: "Que prends-tu dans la litière ?",
      pirate: "Quel chat exiges-tu ?",
      "long-haired": "Qui passe son prochain tour ?",
      tabby: "À qui voler une carte ?",
    },
    baby: (card, count) => `Jeter aussi ${held(card, count)}`,
    calico: (card, count) => `Prendre ${held(card, count)}`,
    pirate: (card, count) => `Exiger ${held(card, count)}`,
    "long-haired": (name, count, isSkipped) =>
      `Faire passer ${name}, ${plural(count, "carte")}${isSkipped ? ", passe déjà" : ""}`,
    tabby: (name, count) => `Voler à ${name}, ${plural(count, "carte")}`,
    missing: "Nouveau",
  },

  whyNot: {
    drawFirst: "Pioche d’abord une carte.",
    discardNow: "Tu as pioché. Jette une carte.",
    chooseFirst: "Fais d’abord ton choix.",
    locked: "Ce chat sort de la litière. Jettes-en un autre.",
    empty: {
      pile: "La pioche est vide. Prends dans la litière.",
      litter: "La litière est vide. Prends dans la pioche.",
    },
  },

  drew: (who, card) => `${does(who, "pioche")} ${named(card)}.`,
  tookFromLitter: (who, card) => `${does(who, "prend")} ${named(card)} dans la litière.`,
  discarded: (who, card) => `${does(who, "jette")} ${named(card)}.`,
  discardedExtra: (who, card) => `${does(who, "jette")} aussi ${named(card)}.`,
  drewExtra: (who, power, card) => `${named(power)} ! ${does(who, "pioche")} ${named(card)}.`,
  handsPassed: "Bananyako ! Les mains passent à gauche.",
  skipSet: (who, target) =>
    target.isYou
      ? `${who.name} te fait passer ton tour.`
      : `${does(who, "fait", "fais")} passer son tour à ${target.name}.`,
  turnLost: (who) => `${does(who, "passe son", "passes ton")} tour.`,
  anotherTurn: (who) => `${does(who, "rejoue")}.`,
  plundered: (who, card, givers) =>
    givers.length > 0
      ? `Pirate ! ${does(who, "prend")} ${named(card)} chez ${listOf(givers.map(whom))}.`
      : `${does(who, "exige")} ${named(card)}, mais personne n’en a.`,
  picked: (who, card, victim) =>
    victim.isYou
      ? `Tabby ! ${who.name} te vole ${named(card)}.`
      : `Tabby ! ${does(who, "vole")} ${named(card)} à ${victim.name}.`,
  cardsPassed: (given, got) =>
    given || got
      ? `Souris ! Tu ${listOf([given && `donnes ${named(given)}`, got && `reçois ${named(got)}`].filter((half) => half !== undefined))}.`
      : "Souris ! Chacun passe une carte à droite.",
  reshuffled: "La litière mélangée devient la pioche.",
  stepSkipped: (who, step) =>
    `${does(who, "n’a")} rien à ${step === "draw" ? "piocher" : step === "discard" ? "jeter" : "choisir"}.`,
  falseNya: (who, lost) =>
    lost.length > 0
      ? `Faux NYA ! ${does(who, "perd")} ${listOf(lost.map(named))}.`
      : `Faux NYA ! ${does(who, "ne perd")} rien.`,
  won: (who) => `NYA ! ${does(who, "a")} les dix chats.`,

  rules: {
    steps: [
      "Réunis un exemplaire de chacun des dix chats. La Souris ne compte pas.",
      "À ton tour, prends la carte du dessus de la pioche ou de la litière. Puis jette une carte : son pouvoir agit aussitôt.",
      "Quand tu as les dix chats, appuie sur NYA pour gagner. Tout le monde peut, à tout moment, et personne ne gagne sans crier.",
      "Un faux NYA coûte deux cartes de ta main, au hasard.",
    ],
    powersTitle: "Les pouvoirs",
    houseTitle: "Règles maison",
    house: [
      "Un chat pris dans la litière est bloqué : tu ne peux pas le jeter ce tour-ci.",
      "Calico ne peut pas se reprendre. Le Pirate reçoit une carte par joueur et ne peut pas nommer la Souris.",
      "Les tours sautés ne s’additionnent pas, et qui passe son tour peut quand même crier.",
      "Quand la pioche est vide, on mélange la litière pour la remplacer. Sa carte du dessus reste.",
      "Une étape sans aucun choix est sautée.",
      "Pour crier, c’est ton temps de réaction qui décide, pas ta connexion.",
    ],
    keys: "Au clavier, Espace crie, D prend dans la pioche et L dans la litière. Tab et Entrée font le reste.",
  },

  figures: {
    types: "Chats",
    powers: "Pouvoirs",
    falseClaims: "Faux NYA",
  },

  reasons: {
    "pile-empty": "Plus de pioche. Prends dans la litière.",
    "litter-empty": "Rien dans la litière. Prends dans la pioche.",
    "type-locked": "Tu viens de prendre ce chat. Jettes-en un autre.",
  },
};
