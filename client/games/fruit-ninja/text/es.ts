import type { Face, Fruit } from "../../../../shared/games/fruit-ninja/cards.ts";
import { does, listOf, percent, plural, whom } from "../../../text/grammar/es.ts";
import type { en, Odds } from "./en.ts";

const FRUIT_NAMES: Record<Fruit, readonly [one: string, many: string]> = {
  apple: ["manzana", "manzanas"],
  coconut: ["coco", "cocos"],
  lemon: ["limón", "limones"],
  orange: ["naranja", "naranjas"],
  pineapple: ["piña", "piñas"],
  strawberry: ["fresa", "fresas"],
  watermelon: ["sandía", "sandías"],
};

const bananas = { steal: "Robafruta", ignore: "Antibomba", again: "Otro turno" };
const backs = { green: "Verde", yellow: "Amarillo", red: "Rojo", unknown: "Oculto" };

function card({ kind, count }: Face): string {
  if (kind === "bomb") return "una bomba";
  return kind === "steal" || kind === "ignore" || kind === "again"
    ? bananas[kind]
    : plural(count, ...FRUIT_NAMES[kind]);
}

function haul(fruit: number, powers: number): string {
  return (
    listOf([...(fruit > 0 ? [plural(fruit, "fruta")] : []), ...(powers > 0 ? [plural(powers, "plátano")] : [])]) ||
    "0 frutas"
  );
}

function chance({ bombs, cards }: Odds): string {
  return `${bombs} de ${cards}`;
}

export const es: typeof en = {
  line: "Corta el mazo, toma fruta y para antes de la bomba.",
  bananas,
  backs,
  noBananas: "Sin plátanos",
  bombCard: "Bomba",
  card,

  kinds: (count, goal) => `${count}/${goal} tipos`,
  fruit: (count, goal) => `${count}/${goal} frutas`,
  stash: (who, kinds, fruit, faces) =>
    `${who.isYou ? "Tu reserva" : `Reserva de ${who.name}`}, ${kinds}, ${fruit}: ${listOf(faces.map(card)) || "vacía"}`,
  bounty: "Botín",
  bountyTotal: (fruit) => plural(fruit, "fruta"),
  bountyLabel: (faces) => `Botín: ${listOf(faces.map(card)) || "vacío"}`,
  inHand: (count) => `${count} en mano`,
  deck: (held, behind) => `Mazo: ${plural(held, "carta")} en mano, ${behind} aparte`,

  depth: "Cartas que levantas",
  depthValue: (depth, held) => `${depth} de ${held}`,
  cut: "Cortar",
  cutAt: (depth) => `Cortar ${depth}`,
  stop: "Parar",
  stopLabel: "Parar y guardar el botín",
  steal: "Robar",
  stealLabel: "Robar una carta de fruta",

  half: {
    title: (back, fruit) => `${backs[back]}: ${fruit} frutas`,
    risk: (odds) => `Bomba ${chance(odds)}`,
    label: (title, risk) => `${title}. ${risk}`,
    take: (label) => `Tomar ${label}`,
  },

  bomb: {
    title: "¿Qué haces con la bomba?",
    names: { ...bananas, none: "Que explote" },
    effects: { ignore: "Salvas el botín", again: "Sin botín, pero repites", none: "Pierdes el botín" },
    label: (name, effect) => `${name}: ${effect}`,
  },

  stealing: {
    newKind: "Tipo nuevo",
    wins: "¡Ganas!",
    label: (face, victim, note) => `Robar ${card(face)} a ${whom(victim)}${note ? `. ${note}` : ""}`,
  },

  odds: {
    button: "Riesgo",
    title: "El riesgo de cada dorso",
    columns: { back: "Dorso", fruit: "Fruta", bomb: "Bomba", banana: "Plátano" },
    chance,
    percent: ({ bombs, cards }) => percent(bombs / cards),
    span: (least, most) => `${least}–${most}`,
    anyBanana: "Todos",
    note: "Vale para el mazo completo. Cuanta menos fruta queda, más probable es una bomba.",
  },

  prompts: {
    cut: "Desliza para cortar",
    stealOrCut: "Roba una fruta o corta",
    cutOrStop: "Corta otra vez o para",
    stopToWin: "¡Para y ganas!",
    take: "Toma una de las dos cartas",
    bomb: "¡Bomba! ¿Usas un plátano?",
  },

  hints: {
    swipe: "Desliza arriba o abajo por el borde de las cartas.",
    onlyHand: "Solo puedes cortar las cartas de tu mano.",
    takeFirst: "Ya cortaste: toma una de las dos cartas.",
    bombFirst: "Primero ocúpate de la bomba.",
    cutFirst: "Corta y toma una carta antes de parar.",
    noBanana: (name) => `No tienes «${name}» en tu reserva.`,
  },

  events: {
    cut: (who, depth, back) => `${does(who, "corta")} ${depth}: dorso ${backs[back].toLowerCase()}.`,
    took: (who, face) => `${does(who, "toma")} ${card(face)}.`,
    tookUnseen: (who, face) => `${does(who, "toma")} ${card(face)}, a ciegas.`,
    firstCardBomb: "Una bomba como primera carta no cuenta.",
    bombUnder: "La bomba va debajo del mazo.",
    letOff: (who) => `${does(who, "deja")} que explote.`,
    exploded: (who, fruit, powers) => `¡Bum! ${does(who, "pierde")} ${haul(fruit, powers)}.`,
    shuffled: "Se baraja el mazo.",
    saved: (who, fruit, powers) => `${does(who, "guarda")} ${haul(fruit, powers)}.`,
    forced: (saved) => `Quedan pocas cartas. ${saved}`,
    bananaUsed: (who, banana) => `¡${does(who, "usa")} ${bananas[banana]}!`,
    stole: (who, face, victim) =>
      victim.isYou ? `¡${who.name} te roba ${card(face)}!` : `¡${does(who, "le roba")} ${card(face)} a ${victim.name}!`,
    won: (who, by, fruit) =>
      `¡${does(who, "gana")} con ${by === "kinds" ? "los siete tipos" : plural(fruit, "fruta")}!`,
  },

  rules: {
    goal: "Guarda antes que nadie los siete tipos de fruta, o 25 frutas cualesquiera.",
    cut: "Cortar: desliza por el mazo, o ajusta la barra y pulsa Cortar. Las cartas de la izquierda se quedan en tu mano.",
    take: "Toma la carta cuyo dorso ves, o la carta oculta al fondo de tu mano. Pasa a tu botín.",
    stop: "Corta otra vez, solo con las cartas de tu mano, o para. Al parar guardas el botín en tu reserva.",
    bomb: "Una bomba acaba tu turno y tu botín vuelve al mazo. Como primera carta de un turno no cuenta.",
    bananasTitle: "Plátanos mágicos",
    bananasNote: "Cada uno sirve una vez, y solo después de guardarlo.",
    bananas: {
      steal: "Antes de tu primer corte, pasa una carta de fruta de otra reserva a la tuya.",
      ignore: "Si tomas una bomba, conservas el botín y sigues.",
      again: "Si una bomba acaba tu turno, pierdes el botín pero empiezas otro turno.",
    },
    houseTitle: "Reglas de la casa",
    house: [
      "El mazo son estas 103 cartas. Quién empieza lo decide el azar o el anfitrión.",
      "Puedes parar en cuanto tomes una carta. Con menos de dos cartas en la mano, debes parar.",
      "Solo se baraja cuando explota una bomba. Si se ignora, va debajo del mazo y cuenta como carta tomada.",
      "Los plátanos de tu botín se pierden con él.",
    ],
    keys: "Con teclado, las flechas mueven la barra, C corta y S para.",
  },

  figures: {
    fruit: "Frutas",
    best: "Mejor botín",
    bombs: "Bombas",
  },

  reasons: {
    "nothing-taken": "Primero corta y toma una carta.",
    "bad-depth": "Levanta al menos una carta y deja al menos una.",
    "no-such-banana": "Ese plátano no está en tu reserva.",
    "too-late-to-steal": "Solo puedes robar antes de tu primer corte.",
    "cannot-steal-that": "Elige una fruta de la reserva de otro jugador.",
  },
};
