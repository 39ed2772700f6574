import type { Face, Fruit } from "../../../../shared/games/fruit-ninja/cards.ts";
import { does, listOf, of, percent, plural, whom } from "../../../text/grammar/fr.ts";
import type { en, Odds } from "./en.ts";

const FRUIT_NAMES: Record<Fruit, readonly [one: string, many: string]> = {
  apple: ["pomme", "pommes"],
  coconut: ["noix de coco", "noix de coco"],
  lemon: ["citron", "citrons"],
  orange: ["orange", "oranges"],
  pineapple: ["ananas", "ananas"],
  strawberry: ["fraise", "fraises"],
  watermelon: ["pastèque", "pastèques"],
};

const bananas = { steal: "Vol de fruit", ignore: "Anti-bombe", again: "Tour bonus" };
const backs = { green: "Vert", yellow: "Jaune", red: "Rouge", unknown: "Caché" };

function card({ kind, count }: Face): string {
  if (kind === "bomb") return "une bombe";
  return kind === "steal" || kind === "ignore" || kind === "again"
    ? bananas[kind]
    : plural(count, ...FRUIT_NAMES[kind]);
}

function haul(fruit: number, powers: number): string {
  return (
    listOf([...(fruit > 0 ? [plural(fruit, "fruit")] : []), ...(powers > 0 ? [plural(powers, "banane")] : [])]) ||
    "0 fruit"
  );
}

function chance({ bombs, cards }: Odds): string {
  return `${bombs} sur ${cards}`;
}

export const fr: typeof en = {
  line: "Coupe, attrape les fruits et arrête avant la bombe.",
  bananas,
  backs,
  noBananas: "Pas de banane",
  bombCard: "Bombe",
  card,

  kinds: (count, goal) => `${count}/${goal} sortes`,
  fruit: (count, goal) => `${count}/${goal} fruits`,
  stash: (who, kinds, fruit, faces) =>
    `${who.isYou ? "Ta réserve" : `Réserve ${of(who.name)}`}, ${kinds}, ${fruit} : ${listOf(faces.map(card)) || "vide"}`,
  bounty: "Butin",
  bountyTotal: (fruit) => plural(fruit, "fruit"),
  bountyLabel: (faces) => `Butin : ${listOf(faces.map(card)) || "vide"}`,
  inHand: (count) => `${count} en main`,
  deck: (held, behind) => `Paquet : ${plural(held, "carte")} en main, ${behind} de côté`,

  depth: "Cartes à soulever",
  depthValue: (depth, held) => `${depth} sur ${held}`,
  cut: "Couper",
  cutAt: (depth) => `Couper ${depth}`,
  stop: "Stop",
  stopLabel: "Stop, garder le butin",
  steal: "Voler",
  stealLabel: "Voler une carte fruit",

  half: {
    title: (back, fruit) => `${backs[back]} : ${fruit} fruits`,
    risk: (odds) => `Bombe ${chance(odds)}`,
    label: (title, risk) => `${title}. ${risk}`,
    take: (label) => `Prendre ${label}`,
  },

  bomb: {
    title: "Que faire de la bombe ?",
    names: { ...bananas, none: "Laisser exploser" },
    effects: { ignore: "Butin gardé", again: "Butin perdu, rejoue", none: "Butin perdu" },
    label: (name, effect) => `${name} : ${effect}`,
  },

  stealing: {
    newKind: "Nouveau",
    wins: "Gagné !",
    label: (face, victim, note) => `Voler ${card(face)} à ${whom(victim)}${note ? `. ${note}` : ""}`,
  },

  odds: {
    button: "Risque",
    title: "Le risque de chaque dos",
    columns: { back: "Dos", fruit: "Fruits", bomb: "Bombe", banana: "Banane" },
    chance,
    percent: ({ bombs, cards }) => percent(bombs / cards),
    span: (least, most) => `${least}–${most}`,
    anyBanana: "Toutes",
    note: "Valable pour un paquet complet. Moins il reste de fruits, plus les bombes sont probables.",
  },

  prompts: {
    cut: "Glisse pour couper",
    stealOrCut: "Vole un fruit, ou coupe",
    cutOrStop: "Coupe encore, ou stop",
    stopToWin: "Stop, et tu gagnes !",
    take: "Prends une des deux cartes",
    bomb: "Bombe ! Une banane ?",
  },

  hints: {
    swipe: "Glisse vers le haut ou le bas sur la tranche des cartes.",
    onlyHand: "Tu ne peux couper que les cartes de ta main.",
    takeFirst: "Prends d’abord une des deux cartes.",
    bombFirst: "Occupe-toi d’abord de la bombe.",
    cutFirst: "Coupe et prends une carte d’abord.",
    noBanana: (name) => `Tu n’as pas « ${name} » en réserve.`,
  },

  events: {
    cut: (who, depth, back) => `${does(who, "coupe")} à ${depth} : dos ${backs[back].toLowerCase()}.`,
    took: (who, face) => `${does(who, "prend")} ${card(face)}.`,
    tookUnseen: (who, face) => `${does(who, "prend")} ${card(face)}, sans voir.`,
    firstCardBomb: "Une bombe en première carte ne compte pas.",
    bombUnder: "La bombe passe sous le paquet.",
    letOff: (who) => `${does(who, "laisse")} exploser la bombe.`,
    exploded: (who, fruit, powers) => `Boum ! ${does(who, "perd")} ${haul(fruit, powers)}.`,
    shuffled: "Le paquet est mélangé.",
    saved: (who, fruit, powers) => `${does(who, "garde")} ${haul(fruit, powers)}.`,
    forced: (saved) => `Trop peu de cartes. ${saved}`,
    bananaUsed: (who, banana) => `${does(who, "joue")} ${bananas[banana]} !`,
    stole: (who, face, victim) =>
      victim.isYou ? `${who.name} te vole ${card(face)} !` : `${does(who, "vole")} ${card(face)} à ${victim.name} !`,
    won: (who, by, fruit) =>
      `${does(who, "gagne")} avec ${by === "kinds" ? "les sept sortes" : plural(fruit, "fruit")} !`,
  },

  rules: {
    goal: "Mets en réserve avant les autres les sept sortes de fruits, ou 25 fruits au choix.",
    cut: "Couper : glisse sur le paquet, ou règle le curseur et appuie sur Couper. Les cartes de gauche restent dans ta main.",
    take: "Prends la carte dont tu vois le dos, ou la carte cachée sous ta main. Elle rejoint ton butin.",
    stop: "Coupe encore, seulement dans les cartes de ta main, ou arrête. Stop met le butin dans ta réserve.",
    bomb: "Une bombe termine ton tour, et ton butin est remélangé. En première carte d’un tour, elle ne compte pas.",
    bananasTitle: "Bananes magiques",
    bananasNote: "Chacune sert une fois, et seulement depuis ta réserve.",
    bananas: {
      steal: "Avant ta première coupe, prends une carte fruit dans une autre réserve.",
      ignore: "Quand tu prends une bombe, garde ton butin et continue.",
      again: "Quand une bombe termine ton tour, perds le butin mais commence un nouveau tour.",
    },
    houseTitle: "Règles maison",
    house: [
      "Le paquet compte ces 103 cartes. Le premier joueur est tiré au sort ou choisi par l’hôte.",
      "Tu peux arrêter dès que tu as pris une carte. Avec moins de deux cartes en main, tu le dois.",
      "Seule une bombe qui explose fait mélanger. Une bombe ignorée passe sous le paquet et compte comme une carte prise.",
      "Les bananes de ton butin sont perdues avec lui.",
    ],
    keys: "Au clavier, les flèches déplacent le curseur, C coupe et S arrête.",
  },

  figures: {
    fruit: "Fruits",
    best: "Meilleur butin",
    bombs: "Bombes",
  },

  reasons: {
    "nothing-taken": "Coupe et prends une carte avant d’arrêter.",
    "bad-depth": "Soulève au moins une carte et laisses-en une.",
    "no-such-banana": "Cette banane n’est pas dans ta réserve.",
    "too-late-to-steal": "Tu ne peux voler qu’avant ta première coupe.",
    "cannot-steal-that": "Choisis un fruit dans la réserve d’un autre.",
  },
};
