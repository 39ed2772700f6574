// The review, the profile's kinds of hit and the drill's choice of them. In one file, which loads only with those.
import * as german from "../../../text/grammar/de.ts";
import * as english from "../../../text/grammar/en.ts";
import * as spanish from "../../../text/grammar/es.ts";
import type { Who } from "../../../text/grammar/formats.ts";
import * as french from "../../../text/grammar/fr.ts";
import * as japanese from "../../../text/grammar/ja.ts";
import { localised } from "../../../text/language.ts";

const en = {
  title: "Review",
  figuresOf: "Figures for",
  how: (number: number) => `The number was ${number}. Choose a row to see it in the replay.`,
  nothing: "This match had no hits and no false claims.",
  kinds: {
    single: "One card",
    two: "A sum of two",
    more: "A sum of three or more",
    covered: "Made by covering a card",
  },
  moment: (cards: string, outcome: string) => `${cards}. ${outcome}`,
  took: (who: Who) => `${english.does(who, "took", "took")} it.`,
  unclaimed: "Nobody claimed it.",
  cutShort: "It was gone before anyone took it.",
  noClaim: "no claim",
  untimed: "not timed",
  afterFlip: "after the next flip",
  handicap: (time: string) => `+ ${time} handicap`,
  claimedFalsely: (who: Who) => `${english.does(who, "made", "made")} a false claim.`,
  notTheNumber: (cards: string, number: number) => `${cards}, not ${number}`,
  lures: { covered: "The hit had just been covered", mixed: "Different fruit do not add up" },
  profile: {
    title: "Reactions by kind of hit",
    noMatches: "Finish a Numba match, even against bots, to see which hits are hardest for you.",
    over: (matches: number) =>
      `From ${english.plural(matches, "recent Numba match", "recent Numba matches")}. A hit is lost if it is missed or claimed too late.`,
    lost: "Lost",
    outOf: (lost: number, hits: number) => `${lost} of ${hits}`,
    missed: (hits: number) => `${hits} missed`,
    costliest: (kind: string) => `Costliest: ${kind}`,
    compared: (own: string, others: string) => `${own} of these hits are lost, against ${others} of the others.`,
    noneStandsOut: "No kind stands out yet.",
    practise: "Practise this kind",
  },
  drill: { label: "Hits to practise", all: "Any kind" },
};

const ja: typeof en = {
  title: "ふり返り",
  figuresOf: "だれの記録",
  how: (number) => `数字は${number}でした。行をえらぶと、リプレイでその場面を見られます。`,
  nothing: "この試合には、当たりもお手つきもありませんでした。",
  kinds: { single: "1枚", two: "2枚のたし算", more: "3枚以上のたし算", covered: "カードがかくれてできた" },
  moment: (cards, outcome) => `${cards}。${outcome}`,
  took: (who) => `${japanese.whom(who)}が取りました。`,
  unclaimed: "だれも取りませんでした。",
  cutShort: "だれかが取る前になくなりました。",
  noClaim: "見のがし",
  untimed: "タイムなし",
  afterFlip: "次のカードのあと",
  handicap: (time) => `＋ハンデ ${time}`,
  claimedFalsely: (who) => `${japanese.whom(who)}のお手つき。`,
  notTheNumber: (cards, number) => `${cards}で、${number}ではない`,
  lures: { covered: "当たりがかくれた直後でした", mixed: "ちがうくだものは、たせません" },
  profile: {
    title: "当たりの種類ごとの反応",
    noMatches: "Numbaを1試合あそぶと、にがてな当たりがわかります。ボットが相手でもOK。",
    over: (matches) => `最近のNumba ${matches}試合から。見のがしやおくれを「取れず」と数えます。`,
    lost: "取れず",
    outOf: (lost, hits) => `${hits}回中${lost}回`,
    missed: (hits) => `見のがし${hits}`,
    costliest: (kind) => `いちばんのにがて：${kind}`,
    compared: (own, others) => `この当たりは${own}が取れていません。ほかの当たりは${others}です。`,
    noneStandsOut: "とくににがてな種類は、まだ見つかりません。",
    practise: "この種類を練習する",
  },
  drill: { label: "練習する当たり", all: "ぜんぶ" },
};

const es: typeof en = {
  title: "Repaso",
  figuresOf: "Cifras de",
  how: (number) => `El número era ${number}. Elige una fila para verla en la repetición.`,
  nothing: "En esta partida no hubo aciertos ni gritos falsos.",
  kinds: { single: "Una carta", two: "Suma de dos", more: "Suma de tres o más", covered: "Al tapar una carta" },
  moment: (cards, outcome) => `${cards}. ${outcome}`,
  took: (who) => `${spanish.does(who, "lo ganó", "lo ganaste")}.`,
  unclaimed: "Nadie gritó.",
  cutShort: "Desapareció antes de que alguien lo ganara.",
  noClaim: "sin grito",
  untimed: "sin tiempo",
  afterFlip: "tras la siguiente carta",
  handicap: (time) => `+ ${time} de hándicap`,
  claimedFalsely: (who) => `${spanish.does(who, "gritó", "gritaste")} en falso.`,
  notTheNumber: (cards, number) => `${cards}, no ${number}`,
  lures: { covered: "El acierto acababa de taparse", mixed: "Las frutas distintas no se suman" },
  profile: {
    title: "Reacciones por tipo de acierto",
    noMatches: "Termina una partida de Numba, aunque sea contra bots, para ver qué aciertos te cuestan más.",
    over: (matches) =>
      `De ${spanish.plural(matches, "partida reciente", "partidas recientes")} de Numba. Un acierto se escapa si no se grita o se grita tarde.`,
    lost: "Escapados",
    outOf: (lost, hits) => `${lost} de ${hits}`,
    missed: (hits) => `${hits} sin grito`,
    costliest: (kind) => `Lo que más cuesta: ${kind}`,
    compared: (own, others) => `Se escapa el ${own} de estos aciertos, frente al ${others} de los demás.`,
    noneStandsOut: "Aún no destaca ningún tipo.",
    practise: "Practicar este tipo",
  },
  drill: { label: "Aciertos que practicar", all: "De todo tipo" },
};

const fr: typeof en = {
  title: "Bilan",
  figuresOf: "Chiffres de",
  how: (number) => `Le nombre était ${number}. Choisis une ligne pour la voir dans le replay.`,
  nothing: "Cette partie n’a eu ni bon compte ni cri faux.",
  kinds: {
    single: "Une carte",
    two: "Somme de deux",
    more: "Somme de trois ou plus",
    covered: "En couvrant une carte",
  },
  moment: (cards, outcome) => `${cards}. ${outcome}`,
  took: (who) => `${french.does(who, "l’a gagné", "l’as gagné")}.`,
  unclaimed: "Personne n’a crié.",
  cutShort: "Il a disparu avant d’être gagné.",
  noClaim: "pas de cri",
  untimed: "sans chrono",
  afterFlip: "après la carte suivante",
  handicap: (time) => `+ ${time} de handicap`,
  claimedFalsely: (who) => `${french.does(who, "a")} crié à tort.`,
  notTheNumber: (cards, number) => `${cards}, pas ${number}`,
  lures: { covered: "Le bon compte venait d’être couvert", mixed: "Des fruits différents ne s’ajoutent pas" },
  profile: {
    title: "Réactions par type de compte",
    noMatches: "Termine une partie de Numba, même contre des bots, pour voir quels comptes te résistent.",
    over: (matches) =>
      `Sur ${french.plural(matches, "partie récente", "parties récentes")} de Numba. Un bon compte est perdu s’il est manqué ou crié trop tard.`,
    lost: "Perdus",
    outOf: (lost, hits) => `${lost} sur ${hits}`,
    missed: (hits) => french.plural(hits, "manqué"),
    costliest: (kind) => `Le plus coûteux\u00a0: ${kind}`,
    compared: (own, others) => `${own} de ces comptes sont perdus, contre ${others} des autres.`,
    noneStandsOut: "Aucun type ne ressort pour l’instant.",
    practise: "S’entraîner sur ce type",
  },
  drill: { label: "Comptes à travailler", all: "Tous les types" },
};

const de: typeof en = {
  title: "Analyse",
  figuresOf: "Werte für",
  how: (number) => `Die Zahl war ${number}. Wähl eine Zeile, um sie im Replay zu sehen.`,
  nothing: "In dieser Partie gab es keine Treffer und keine falschen Rufe.",
  kinds: { single: "Eine Karte", two: "Summe aus zwei", more: "Summe aus drei oder mehr", covered: "Durch Zudecken" },
  moment: (cards, outcome) => `${cards}. ${outcome}`,
  took: (who) => `${german.does(who, "hast", "hat")} ihn geholt.`,
  unclaimed: "Niemand hat gerufen.",
  cutShort: "Er war weg, bevor ihn jemand holte.",
  noClaim: "kein Ruf",
  untimed: "ohne Zeit",
  afterFlip: "nach der nächsten Karte",
  handicap: (time) => `+ ${time} Handicap`,
  claimedFalsely: (who) => `${german.does(who, "hast", "hat")} falsch gerufen.`,
  notTheNumber: (cards, number) => `${cards}, nicht ${number}`,
  lures: { covered: "Der Treffer war gerade zugedeckt", mixed: "Verschiedenes Obst zählt nicht zusammen" },
  profile: {
    title: "Reaktionen nach Trefferart",
    noMatches: "Spiel eine Partie Numba zu Ende, auch gegen Bots. Dann siehst du, welche Treffer dir schwerfallen.",
    over: (matches) =>
      `Aus zuletzt ${german.plural(matches, "Partie", "Partien")} Numba. Ein Treffer ist verloren, wenn er verpasst oder zu spät gerufen wird.`,
    lost: "Verloren",
    outOf: (lost, hits) => `${lost} von ${hits}`,
    missed: (hits) => `${hits} verpasst`,
    costliest: (kind) => `Am teuersten: ${kind}`,
    compared: (own, others) => `${own} dieser Treffer gehen verloren, von den anderen ${others}.`,
    noneStandsOut: "Noch fällt keine Art auf.",
    practise: "Diese Art üben",
  },
  drill: { label: "Treffer zum Üben", all: "Alle Arten" },
};

export const reviewText = localised({ en, ja, es, fr, de });
