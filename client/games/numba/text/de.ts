import type { Card, Fruit } from "../../../../shared/games/numba/cards.ts";
import { accusative, dative, does, plural } from "../../../text/grammar/de.ts";
import type { en } from "./en.ts";
import { sumOf } from "./sum.ts";

const FRUIT_NAMES: Record<Fruit, readonly [one: string, many: string]> = {
  apple: ["Apfel", "Äpfel"],
  banana: ["Banane", "Bananen"],
  orange: ["Orange", "Orangen"],
  strawberry: ["Erdbeere", "Erdbeeren"],
};

function card({ fruit, count }: Card): string {
  return plural(count, ...FRUIT_NAMES[fruit]);
}

export const de: typeof en = {
  line: "Zähl die Früchte zusammen und ruf zuerst.",
  presets: { children: "Sanftes Rennen bis fünf, mit Ausgleich", quick: "Schnelles Rennen bis fünf" },
  options: {
    number: { label: "Die Zahl", defaultLabel: "Zufall" },
    cardsEach: { label: "Karten pro Person", defaultLabel: "Alle" },
    hitsToWin: { label: "Spielziel", defaultLabel: "Übrig bleiben" },
    evenUp: { label: "Ausgleich", defaultLabel: "Aus" },
    on: "An",
  },
  shout: "NUMBA!",
  claim: (number) => `NUMBA rufen: Die Zahl ist ${number}`,
  number: (number) => `Die Zahl ist ${number}`,
  spaceKey: "Leertaste",
  flip: "Umdrehen",
  flipLabel: (hand) => `Karte umdrehen, noch ${hand}`,
  hand: (count) => `Hand ${count}`,
  table: (count) => `Tisch ${count}`,
  out: "Raus",
  lastChanceTag: "Letzte Chance",
  youAreOut: "Du bist raus. Schau weiter zu!",
  card,
  topCard: (who, top) => `Oberste Karte von ${dative(who)}: ${top ? card(top) : "keine"}`,

  flipped: (who, top) => `${does(who, "legst", "legt")} ${card(top)}.`,
  hit: (cards, total) => `${sumOf(cards)}${card(total)}!`,
  collected: (who, cards) => `${does(who, "nimmst", "nimmt")} ${plural(cards, "Karte", "Karten")}.`,
  paid: (who, cards) =>
    cards > 0 ? `Daneben! ${does(who, "zahlst", "zahlt")} ${plural(cards, "Karte", "Karten")}.` : "Daneben!",
  lastChance: (who) => `Letzte Chance für ${accusative(who)}!`,
  isOut: (who) => `${does(who, "bist", "ist")} raus.`,
  finalTwo: "Finale: Richtig gewinnt, falsch verliert!",

  race: {
    to: (hits) => `Rennen bis ${hits}`,
    goal: (hits) => `Wer zuerst ${hits} Punkte hat, gewinnt.`,
    score: (points, hits) => `${points} von ${hits} Punkten`,
    scored: (who, points) => `${does(who, "punktest und hast", "punktet und hat")} ${points}.`,
    docked: (who, points) =>
      `Daneben! ${does(who, "verlierst einen Punkt und hast", "verliert einen Punkt und hat")} ${points}.`,
    reshuffled: (who) => `${who.isYou ? "Deine Karten" : `Die Karten von ${who.name}`} werden neu gemischt.`,
    steps: [
      "Der schnellste richtige Ruf bringt einen Punkt, und alle nehmen ihre eigenen Karten zurück. Ein falscher Ruf kostet einen Punkt, auch unter null.",
      "Niemand scheidet aus. Hast du nichts mehr zum Umdrehen, werden deine offenen Karten zu einem neuen Stapel gemischt.",
    ],
  },

  drill: {
    title: "Reaktionstraining",
    hint: "Zehn Treffer, ganz allein",
    explanation: "Zehn Treffer allein, gemessen wie im Duell. Sieh, wie du besser wirst.",
    open: "Üben",
    coach: "Coach",
    how: "Die Karten drehen sich von selbst um. Ruf bei jedem Treffer, so schnell du kannst.",
    start: "Training starten",
    again: "Noch mal",
    leave: "Training beenden",
    status: (hit, hits) => `Treffer ${hit} von ${hits}`,
    flipsItself: "Im Training drehen sich die Karten von selbst um.",
    noHit: "Daneben!",
    done: "Geschafft",
    counts: (most) => `Es zählt mit höchstens ${most} Fehlern: verpasst oder falsch gerufen.`,
    notCounted: (most) => `Das zählt nicht: mehr als ${most}-mal verpasst oder falsch gerufen.`,
    median: "Median",
    best: "Bestzeit",
    missed: "Verpasst",
    falseClaims: "Falsche Rufe",
    progress: (drills, bestMs) => `Dein bester Median aus ${plural(drills, "Training")}: ${bestMs} ms.`,
  },

  rules: {
    steps: [
      "Wenn du dran bist, drück auf deinen verdeckten Stapel und dreh eine Karte um. Von jedem offenen Stapel zählt nur die oberste.",
      "Ergibt eine Fruchtsorte genau die Zahl, drück auf die Zahl. Das dürfen alle, jederzeit.",
    ],
    lastOneIn: [
      "Der schnellste richtige Ruf gewinnt alle offenen Karten. Wer falsch ruft, zahlt allen anderen je eine Karte.",
      "Ohne verdeckte Karten bist du raus. Wer übrig bleibt, gewinnt.",
      "Sind von drei oder mehr nur noch zwei übrig, entscheidet der nächste Ruf: Richtig gewinnt, falsch verliert.",
    ],
    examples: "Wenn die Zahl 5 ist",
    isHit: "Treffer: fünf Äpfel",
    tooMany: "Kein Treffer: sechs Äpfel",
    mixed: "Kein Treffer: gemischte Früchte",
    houseTitle: "Hausregeln",
    house: [
      "Deine Reaktionszeit entscheidet, nicht deine Verbindung. Ein Ruf knapp nach dem Gewinner kostet nichts.",
      "Wer den Ruf gewinnt, dreht als Nächstes um.",
    ],
    lastChance:
      "Nach deiner letzten Karte hast du 3 Sekunden letzte Chance: Gewinnst du den Ruf oder bekommst eine Karte, bleibst du dabei.",
    keys: "Mit Tastatur: Die Leertaste ruft, F dreht um.",
  },

  ranked: {
    title: "Numba-Rangliste",
    hint: "Duelle, Bestenliste und Reaktionstraining",
    explanation:
      "Eins gegen eins, je 15 Karten, schnelles Tempo. Deine Reaktionszeit entscheidet jeden Ruf, nicht deine Verbindung.",
  },

  reading: { read: "Tisch vorlesen", key: "T liest die Zahl und alle obersten Karten vor.", empty: "Keine Karten" },

  figures: {
    hits: "Treffer",
    quickest: "Bestzeit",
    falseClaims: "Falsche Rufe",
  },

  reasons: {
    "last-chance-open": "Warte, bis die letzte Chance vorbei ist.",
  },
};
