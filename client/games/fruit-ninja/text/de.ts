import type { Face, Fruit } from "../../../../shared/games/fruit-ninja/cards.ts";
import { dative, does, listOf, percent, plural } from "../../../text/grammar/de.ts";
import type { en, Odds } from "./en.ts";

const FRUIT_NAMES: Record<Fruit, readonly [one: string, many: string]> = {
  apple: ["Apfel", "Äpfel"],
  coconut: ["Kokosnuss", "Kokosnüsse"],
  lemon: ["Zitrone", "Zitronen"],
  orange: ["Orange", "Orangen"],
  pineapple: ["Ananas", "Ananas"],
  strawberry: ["Erdbeere", "Erdbeeren"],
  watermelon: ["Melone", "Melonen"],
};

const bananas = { steal: "Obstklau", ignore: "Bombenschutz", again: "Extrazug" };
const backs = { green: "Grün", yellow: "Gelb", red: "Rot", unknown: "Verdeckt" };

function card({ kind, count }: Face): string {
  if (kind === "bomb") return "eine Bombe";
  return kind === "steal" || kind === "ignore" || kind === "again"
    ? bananas[kind]
    : plural(count, ...FRUIT_NAMES[kind]);
}

function haul(fruit: number, powers: number): string {
  return (
    listOf([
      ...(fruit > 0 ? [plural(fruit, "Frucht", "Früchte")] : []),
      ...(powers > 0 ? [plural(powers, "Banane", "Bananen")] : []),
    ]) || "nichts"
  );
}

function chance({ bombs, cards }: Odds): string {
  return `${bombs} von ${cards}`;
}

export const de: typeof en = {
  line: "Heb ab, schnapp dir Obst und stopp vor der Bombe.",
  bananas,
  backs,
  noBananas: "Keine Bananen",
  bombCard: "Bombe",
  card,

  kinds: (count, goal) => `${count}/${goal} Sorten`,
  fruit: (count, goal) => `${count}/${goal} Früchte`,
  stash: (who, kinds, fruit, faces) =>
    `${who.isYou ? "Dein Vorrat" : `Vorrat von ${who.name}`}, ${kinds}, ${fruit}: ${listOf(faces.map(card)) || "leer"}`,
  bounty: "Beute",
  bountyTotal: (fruit) => plural(fruit, "Frucht", "Früchte"),
  bountyLabel: (faces) => `Beute: ${listOf(faces.map(card)) || "leer"}`,
  inHand: (count) => `Hand: ${count}`,
  deck: (held, behind) => `Stapel: ${plural(held, "Karte", "Karten")} in der Hand, ${behind} abgelegt`,

  depth: "Karten abheben",
  depthValue: (depth, held) => `${depth} von ${held}`,
  cut: "Abheben",
  cutAt: (depth) => `${depth} abheben`,
  stop: "Stopp",
  stopLabel: "Stopp: die Beute sichern",
  steal: "Klauen",
  stealLabel: "Eine Obstkarte klauen",

  half: {
    title: (back, fruit) => `${backs[back]}: ${fruit} ${fruit === "1" ? "Frucht" : "Früchte"}`,
    risk: (odds) => `Bombe ${chance(odds)}`,
    label: (title, risk) => `${title}. ${risk}`,
    take: (label) => `Nehmen: ${label}`,
  },

  bomb: {
    title: "Was tust du mit der Bombe?",
    names: { ...bananas, none: "Hochgehen lassen" },
    effects: { ignore: "Beute bleibt", again: "Beute weg, neuer Zug", none: "Beute weg" },
    label: (name, effect) => `${name}: ${effect}`,
  },

  stealing: {
    newKind: "Neue Sorte",
    wins: "Sieg!",
    label: (face, victim, note) => `${card(face)} bei ${dative(victim)} klauen${note ? `. ${note}` : ""}`,
  },

  odds: {
    button: "Risiko",
    title: "Das Risiko jeder Rückseite",
    columns: { back: "Farbe", fruit: "Früchte", bomb: "Bombe", banana: "Banane" },
    chance,
    percent: ({ bombs, cards }) => percent(bombs / cards),
    span: (least, most) => `${least}–${most}`,
    anyBanana: "Jede",
    note: "Das gilt für den vollen Stapel. Je mehr Obst fehlt, desto eher kommt eine Bombe.",
  },

  prompts: {
    cut: "Wische zum Abheben",
    stealOrCut: "Klau Obst oder heb ab",
    cutOrStop: "Weiter oder Stopp?",
    stopToWin: "Stopp, und du gewinnst!",
    take: "Nimm eine der zwei Karten",
    bomb: "Bombe! Banane nutzen?",
  },

  hints: {
    swipe: "Wische nach oben oder unten über die Kartenkanten.",
    onlyHand: "Du kannst nur Karten in deiner Hand abheben.",
    takeFirst: "Nimm erst eine der zwei Karten.",
    bombFirst: "Kümmere dich erst um die Bombe.",
    cutFirst: "Heb erst ab und nimm eine Karte.",
    noBanana: (name) => `„${name}“ ist nicht in deinem Vorrat.`,
  },

  events: {
    cut: (who, depth, back) => `${does(who, "hebst", "hebt")} ${depth} ab: ${backs[back]}.`,
    took: (who, face) => `${does(who, "nimmst", "nimmt")} ${card(face)}.`,
    tookUnseen: (who, face) => `${does(who, "nimmst", "nimmt")} blind ${card(face)}.`,
    firstCardBomb: "Eine Bombe als erste Karte zählt nicht.",
    bombUnder: "Die Bombe kommt unter den Stapel.",
    letOff: (who) => `${does(who, "lässt", "lässt")} sie hochgehen.`,
    exploded: (who, fruit, powers) => `Bumm! ${does(who, "verlierst", "verliert")} ${haul(fruit, powers)}.`,
    shuffled: "Der Stapel wird gemischt.",
    saved: (who, fruit, powers) => `${does(who, "sicherst", "sichert")} ${haul(fruit, powers)}.`,
    forced: (saved) => `Zu wenige Karten. ${saved}`,
    bananaUsed: (who, banana) => `${does(who, "nutzt", "nutzt")} ${bananas[banana]}!`,
    stole: (who, face, victim) => `${does(who, "klaust", "klaut")} ${card(face)} bei ${dative(victim)}!`,
    won: (who, by, fruit) =>
      `${does(who, "gewinnst", "gewinnt")} mit ${by === "kinds" ? "allen sieben Sorten" : `${fruit} Früchten`}!`,
  },

  rules: {
    goal: "Sichere zuerst alle sieben Obstsorten oder 25 beliebige Früchte.",
    cut: "Abheben: Wische über den Stapel, oder stell den Regler ein und drück Abheben. Die Karten links bleiben in deiner Hand.",
    take: "Nimm die Karte, deren Rückseite du jetzt siehst, oder die verdeckte unten in deiner Hand. Sie kommt zu deiner Beute.",
    stop: "Heb noch mal ab, nur von den Karten in deiner Hand, oder stopp. Stopp sichert die Beute in deinem Vorrat.",
    bomb: "Eine Bombe beendet deinen Zug, und deine Beute wird wieder eingemischt. Als erste Karte eines Zugs zählt sie nicht.",
    bananasTitle: "Power-Bananen",
    bananasNote: "Jede wirkt einmal, und erst, wenn du sie gesichert hast.",
    bananas: {
      steal: "Nimm vor dem ersten Abheben eine Obstkarte aus einem anderen Vorrat.",
      ignore: "Nimmst du eine Bombe, behältst du die Beute und machst weiter.",
      again: "Beendet eine Bombe deinen Zug, ist die Beute weg, aber du beginnst einen neuen.",
    },
    houseTitle: "Hausregeln",
    house: [
      "Der Stapel hat diese 103 Karten. Wer beginnt, entscheidet der Zufall oder der Host.",
      "Du darfst stoppen, sobald du eine Karte genommen hast. Mit weniger als zwei Karten in der Hand musst du.",
      "Nur nach einer Explosion wird gemischt. Eine Bombe, die nicht zählt, kommt unter den Stapel und gilt als genommene Karte.",
      "Power-Bananen in deiner Beute gehen mit ihr verloren.",
    ],
    keys: "Mit Tastatur: Die Pfeiltasten bewegen den Regler, C hebt ab und S stoppt.",
  },

  figures: {
    fruit: "Früchte",
    best: "Beste Beute",
    bombs: "Bomben",
  },

  reasons: {
    "nothing-taken": "Heb ab und nimm eine Karte, bevor du stoppst.",
    "bad-depth": "Heb mindestens eine Karte ab und lass eine liegen.",
    "no-such-banana": "Diese Banane ist nicht in deinem Vorrat.",
    "too-late-to-steal": "Klauen geht nur vor dem ersten Abheben.",
    "cannot-steal-that": "Wähle eine Obstkarte aus einem anderen Vorrat.",
  },
};
