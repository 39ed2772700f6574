import type { Card } from "../../../../shared/games/bananya/cards.ts";
import { accusative, dative, does, listOf, plural } from "../../../text/grammar/de.ts";
import type { CardWords, en } from "./en.ts";

const cards: Record<Card, CardWords> = {
  bananya: { name: "Bananya", gist: "Keine Kraft", fullName: "Bananya", power: "Keine Kraft." },
  baby: { name: "Baby", gist: "Noch eine weg", fullName: "Baby-Bananya", power: "Wirf noch eine Karte ab." },
  bananyako: {
    name: "Bananyako",
    gist: "Hand nach links",
    fullName: "Bananyako",
    power: "Alle geben ihre ganze Hand nach links.",
  },
  bunch: { name: "Bande", gist: "Alle ziehen", fullName: "Bananya-Bande", power: "Alle ziehen eine Karte." },
  calico: {
    name: "Calico",
    gist: "Im Klo wühlen",
    fullName: "Calico-Bananya",
    power: "Nimm eine beliebige Karte aus dem Katzenklo.",
  },
  daddy: { name: "Papa", gist: "Zieh noch eine", fullName: "Papa-Bananya", power: "Zieh noch eine Karte." },
  "long-haired": {
    name: "Langhaar",
    gist: "Aussetzen",
    fullName: "Langhaar-Bananya",
    power: "Wähle, wer einmal aussetzt.",
  },
  mackerel: { name: "Tiger", gist: "Noch mal", fullName: "Tiger-Bananya", power: "Du bist noch mal dran." },
  pirate: {
    name: "Pirat",
    gist: "Sorte fordern",
    fullName: "Piraten-Bananya",
    power: "Nenne eine Sorte. Wer sie hat, gibt dir eine.",
  },
  tabby: {
    name: "Tabby",
    gist: "Karte klauen",
    fullName: "Tabby-Bananya",
    power: "Zieh blind eine Karte aus einer anderen Hand.",
  },
  mouse: {
    name: "Maus",
    gist: "Eine nach rechts",
    fullName: "Maus",
    power: "Alle geben eine zufällige Karte nach rechts.",
  },
};

function named(card: Card | undefined): string {
  return card ? cards[card].name : "eine Karte";
}

function held(card: Card, count: number): string {
  return `${named(card)}, ${count} auf der Hand`;
}

export const de: typeof en = {
  line: "Sammle alle zehn Katzen und ruf vor allen anderen.",
  cards,
  shout: "NYA!",
  claim: "NYA rufen",
  spaceKey: "Leertaste",

  sources: { pile: "Stapel", litter: "Katzenklo" },
  counted: (name, count) => `${name} · ${count}`,
  pile: (count) => `Stapel: ${plural(count, "Karte", "Karten")}`,
  litter: (count, top) =>
    top ? `Katzenklo: ${named(top)} oben, ${plural(count, "Karte", "Karten")}` : "Katzenklo: leer",

  cardCount: (count) => plural(count, "Karte", "Karten"),
  skipped: "Setzt aus",
  hand: "Deine Hand",
  openHand: (who, stacks) =>
    `Hand von ${dative(who)}: ${listOf(stacks.map(({ card, count }) => `${count} ${named(card)}`)) || "leer"}`,
  stack: (card, count) => `${held(card, count)}. ${cards[card].power}`,
  lockedStack: (card, count) => `${held(card, count)}, in diesem Zug gesperrt. ${cards[card].power}`,
  discardStack: (card, count, effect) => `Abwerfen: ${held(card, count)}. ${effect}`,
  times: (count) => `×${count}`,
  reading: (card) => `${named(card)}: ${cards[card].power}`,

  tracker: {
    score: (count, total) => `${count}/${total}`,
    types: "Sorten",
    hidden: "?",
    covered: "Die Sorten sind verdeckt",
    label: (count, total, missing) =>
      `${count} von ${total} Sorten${missing.length > 0 ? `. Noch gesucht: ${listOf(missing.map(named))}` : ""}`,
  },

  preview: {
    discard: "Abwerfen",
    discardLabel: (card) => `${named(card)} abwerfen`,
    keep: "Behalten",
    noPower: "Ein zweiter Abwurf hat keine Kraft.",
  },

  prompts: {
    draw: "Zieh eine Karte",
    discard: "Wirf eine Karte ab",
    baby: "Wirf noch eine ab",
    calico: "Nimm eine Karte",
    pirate: "Nenne eine Sorte",
    "long-haired": "Wer setzt aus?",
    tabby: "Klau eine Karte",
  },

  picker: {
    titles: {
      baby: "Welche Karte geht noch weg?",
      calico: "Welche Karte nimmst du aus dem Klo?",
      pirate: "Welche Sorte forderst du?",
      "long-haired": "Wer setzt einmal aus?",
      tabby: "Bei wem klaust du?",
    },
    baby: (card, count) => `Auch abwerfen: ${held(card, count)}`,
    calico: (card, count) => `Nehmen: ${held(card, count)}`,
    pirate: (card, count) => `Fordern: ${held(card, count)}`,
    "long-haired": (name, count, isSkipped) =>
      `${name} aussetzen lassen, ${plural(count, "Karte", "Karten")}${isSkipped ? ", setzt schon aus" : ""}`,
    tabby: (name, count) => `Bei ${name} klauen, ${plural(count, "Karte", "Karten")}`,
    missing: "Neu",
  },

  whyNot: {
    drawFirst: "Zieh zuerst eine Karte.",
    discardNow: "Du hast gezogen. Wirf jetzt ab.",
    chooseFirst: "Wähle zuerst.",
    locked: "Diese Sorte kam gerade aus dem Klo. Wirf eine andere ab.",
    empty: { pile: "Der Stapel ist leer. Zieh aus dem Klo.", litter: "Das Klo ist leer. Zieh vom Stapel." },
  },

  drew: (who, card) => `${does(who, "ziehst", "zieht")} ${named(card)}.`,
  tookFromLitter: (who, card) => `${does(who, "nimmst", "nimmt")} ${named(card)} aus dem Klo.`,
  discarded: (who, card) => `${does(who, "wirfst", "wirft")} ${named(card)} ab.`,
  discardedExtra: (who, card) => `${does(who, "wirfst", "wirft")} auch ${named(card)} ab.`,
  drewExtra: (who, power, card) => `${named(power)}! ${does(who, "ziehst", "zieht")} ${named(card)}.`,
  handsPassed: "Bananyako! Alle Hände gehen nach links.",
  skipSet: (who, target) => `${does(who, "lässt", "lässt")} ${accusative(target)} aussetzen.`,
  turnLost: (who) => `${does(who, "setzt", "setzt")} aus.`,
  anotherTurn: (who) => `${does(who, "bist", "ist")} noch mal dran.`,
  plundered: (who, card, givers) =>
    givers.length > 0
      ? `Pirat! ${does(who, "holst", "holt")} ${named(card)} von ${listOf(givers.map(dative))}.`
      : `${does(who, "forderst", "fordert")} ${named(card)}, aber vergeblich.`,
  picked: (who, card, victim) => `Tabby! ${does(who, "klaust", "klaut")} ${named(card)} bei ${dative(victim)}.`,
  cardsPassed: (given, got) =>
    given || got
      ? `Maus! Du ${listOf([given && `gibst ${named(given)} ab`, got && `bekommst ${named(got)}`].filter((half) => half !== undefined))}.`
      : "Maus! Alle geben eine Karte nach rechts.",
  reshuffled: "Das Klo wird zum neuen Stapel gemischt.",
  stepSkipped: (who, step) =>
    `${does(who, "kannst", "kann")} nichts ${step === "draw" ? "ziehen" : step === "discard" ? "abwerfen" : "wählen"}.`,
  falseNya: (who, lost) =>
    `Falsches NYA! ${does(who, "verlierst", "verliert")} ${listOf(lost.map(named)) || "nichts"}.`,
  won: (who) => `NYA! ${does(who, "hast", "hat")} alle zehn Sorten.`,

  rules: {
    steps: [
      "Sammle von jeder der zehn Katzensorten eine. Die Maus ist keine Sorte.",
      "Zieh in deinem Zug die oberste Karte vom Stapel oder aus dem Katzenklo. Wirf dann eine Karte ab: Ihre Kraft wirkt sofort.",
      "Hast du alle zehn Sorten, drück NYA und gewinne. Das dürfen alle, jederzeit, und ohne NYA gewinnt niemand.",
      "Ein falsches NYA kostet zwei zufällige Karten aus deiner Hand.",
    ],
    powersTitle: "Die Kräfte",
    houseTitle: "Hausregeln",
    house: [
      "Eine Sorte aus dem Katzenklo ist gesperrt: Du darfst sie in diesem Zug nicht abwerfen.",
      "Calico kann sich nicht selbst zurückholen. Der Pirat bekommt von allen je eine Karte und darf die Maus nicht nennen.",
      "Aussetzen sammelt sich nicht an, und wer aussetzt, darf trotzdem rufen.",
      "Ist der Stapel leer, wird das Katzenklo zum neuen gemischt. Seine oberste Karte bleibt liegen.",
      "Ein Schritt ohne Auswahl fällt weg.",
      "Beim Rufen entscheidet deine Reaktionszeit, nicht deine Verbindung.",
    ],
    keys: "Mit Tastatur: Die Leertaste ruft, D zieht vom Stapel und L aus dem Klo. Tab und Enter machen den Rest.",
  },

  figures: {
    types: "Sorten",
    powers: "Kräfte",
    falseClaims: "Falsche NYA",
  },

  reasons: {
    "pile-empty": "Kein Stapel mehr. Zieh aus dem Klo.",
    "litter-empty": "Im Klo liegt nichts. Zieh vom Stapel.",
    "type-locked": "Die Sorte hast du gerade geholt. Wirf eine andere ab.",
  },
};
