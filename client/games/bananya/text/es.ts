import type { Card } from "../../../../shared/games/bananya/cards.ts";
import { does, listOf, plural, whom } from "../../../text/grammar/es.ts";
import type { CardWords, en } from "./en.ts";

const cards: Record<Card, CardWords> = {
  bananya: { name: "Bananya", gist: "Sin poder", fullName: "Bananya", power: "No tiene poder." },
  baby: { name: "Bebé", gist: "Descarta otra", fullName: "Bebé Bananya", power: "Descarta una carta más." },
  bananyako: {
    name: "Bananyako",
    gist: "Pasa la mano",
    fullName: "Bananyako",
    power: "Todos pasan su mano entera a la izquierda.",
  },
  bunch: { name: "Racimo", gist: "Todos roban", fullName: "Racimo de Bananyas", power: "Todos roban una carta." },
  calico: {
    name: "Calicó",
    gist: "Escarba",
    fullName: "Bananya calicó",
    power: "Toma la carta que quieras del arenero.",
  },
  daddy: { name: "Papá", gist: "Roba otra", fullName: "Papá Bananya", power: "Roba una carta más." },
  "long-haired": {
    name: "Peludo",
    gist: "Salta a alguien",
    fullName: "Bananya peludo",
    power: "Elige quién pierde su próximo turno.",
  },
  mackerel: { name: "Rayado", gist: "Repite turno", fullName: "Bananya rayado", power: "Juega otro turno." },
  pirate: {
    name: "Pirata",
    gist: "Exige un tipo",
    fullName: "Bananya pirata",
    power: "Di un tipo. Quien lo tenga te da uno.",
  },
  tabby: {
    name: "Tabby",
    gist: "Quita una carta",
    fullName: "Bananya tabby",
    power: "Quita a ciegas una carta de otra mano.",
  },
  mouse: { name: "Ratón", gist: "Pasa una", fullName: "Ratón", power: "Todos pasan una carta al azar a la derecha." },
};

function named(card: Card | undefined): string {
  return card ? cards[card].name : "una carta";
}

function held(card: Card, count: number): string {
  return `${named(card)}, tienes ${count}`;
}

export const es: typeof en = {
  line: "Reúne los diez gatos y grita antes que nadie.",
  cards,
  shout: "¡NYA!",
  claim: "Gritar NYA",
  spaceKey: "Espacio",

  sources: { pile: "Mazo", litter: "Arenero" },
  counted: (name, count) => `${name} · ${count}`,
  pile: (count) => `Mazo: ${plural(count, "carta")}`,
  litter: (count, top) => (top ? `Arenero: ${named(top)} arriba, ${plural(count, "carta")}` : "Arenero: vacío"),

  cardCount: (count) => plural(count, "carta"),
  skipped: "Sin turno",
  hand: "Tu mano",
  openHand: (who, stacks) =>
    `${who.isYou ? "Tu mano" : `Mano de ${who.name}`}: ${listOf(stacks.map(({ card, count }) => `${count} ${named(card)}`)) || "vacía"}`,
  stack: (card, count) => `${held(card, count)}. ${cards[card].power}`,
  lockedStack: (card, count) => `${held(card, count)}, bloqueado este turno. ${cards[card].power}`,
  discardStack: (card, count, effect) => `Descartar ${held(card, count)}. ${effect}`,
  times: (count) => `×${count}`,
  reading: (card) => `${named(card)}: ${cards[card].power}`,

  tracker: {
    score: (count, total) => `${count}/${total}`,
    types: "tipos",
    hidden: "?",
    covered: "Los tipos están ocultos",
    label: (count, total, missing) =>
      `${count} de ${total} tipos${missing.length > 0 ? `. Por conseguir: ${listOf(missing.map(named))}` : ""}`,
  },

  preview: {
    discard: "Descartar",
    discardLabel: (card) => `Descartar la carta ${named(card)}`,
    keep: "Guardar",
    noPower: "Un descarte extra no tiene poder.",
  },

  prompts: {
    draw: "Roba una carta",
    discard: "Descarta una carta",
    baby: "Descarta otra",
    calico: "Toma una carta",
    pirate: "Di un tipo",
    "long-haired": "Salta a alguien",
    tabby: "Quita una carta",
  },

  picker: {
    titles: {
      baby: "¿Qué otra carta descartas?",
      calico: "¿Qué carta tomas del arenero?",
      pirate: "¿Qué tipo deben darte?",
      "long-haired": "¿Quién pierde su turno?",
      tabby: "¿A quién le quitas una carta?",
    },
    baby: (card, count) => `Descartar también ${held(card, count)}`,
    calico: (card, count) => `Tomar ${held(card, count)}`,
    pirate: (card, count) => `Exigir ${held(card, count)}`,
    "long-haired": (name, count, isSkipped) =>
      `Saltar a ${name}, ${plural(count, "carta")}${isSkipped ? ", ya sin turno" : ""}`,
    tabby: (name, count) => `Quitar a ${name}, ${plural(count, "carta")}`,
    missing: "Nuevo",
  },

  whyNot: {
    drawFirst: "Primero roba una carta.",
    discardNow: "Ya robaste. Ahora descarta.",
    chooseFirst: "Primero elige.",
    locked: "Ese tipo acaba de salir del arenero. Descarta otro.",
    empty: { pile: "El mazo está vacío. Roba del arenero.", litter: "El arenero está vacío. Roba del mazo." },
  },

  drew: (who, card) => `${does(who, "roba")} ${named(card)}.`,
  tookFromLitter: (who, card) => `${does(who, "toma")} ${named(card)} del arenero.`,
  discarded: (who, card) => `${does(who, "descarta")} ${named(card)}.`,
  discardedExtra: (who, card) => `${does(who, "descarta")} también ${named(card)}.`,
  drewExtra: (who, power, card) => `¡${named(power)}! ${does(who, "roba")} ${named(card)}.`,
  handsPassed: "¡Bananyako! Las manos pasan a la izquierda.",
  skipSet: (who, target) =>
    target.isYou ? `${who.name} te deja sin turno.` : `${does(who, "deja")} sin turno a ${target.name}.`,
  turnLost: (who) => `${does(who, "pierde")} el turno.`,
  anotherTurn: (who) => `${does(who, "repite")} turno.`,
  plundered: (who, card, givers) =>
    givers.length > 0
      ? `¡Pirata! ${does(who, "recibe")} ${named(card)} de ${listOf(givers.map(whom))}.`
      : `${does(who, "exige")} ${named(card)}, pero nadie más lo tiene.`,
  picked: (who, card, victim) =>
    victim.isYou
      ? `¡Tabby! ${who.name} te quita ${named(card)}.`
      : `¡Tabby! ${does(who, "le quita")} ${named(card)} a ${victim.name}.`,
  cardsPassed: (given, got) =>
    given || got
      ? `¡Ratón! Tú ${listOf([given && `pasas ${named(given)}`, got && `recibes ${named(got)}`].filter((half) => half !== undefined))}.`
      : "¡Ratón! Todos pasan una carta a la derecha.",
  reshuffled: "El arenero se baraja y es el nuevo mazo.",
  stepSkipped: (who, step) =>
    `${does(who, "no tiene")} nada que ${step === "draw" ? "robar" : step === "discard" ? "descartar" : "elegir"}.`,
  falseNya: (who, lost) =>
    lost.length > 0
      ? `¡NYA falso! ${does(who, "pierde")} ${listOf(lost.map(named))}.`
      : `¡NYA falso! ${does(who, "no pierde")} nada.`,
  won: (who) => `¡NYA! ${does(who, "tiene")} los diez tipos.`,

  rules: {
    steps: [
      "Reúne un gato de cada uno de los diez tipos. El Ratón no es un tipo.",
      "En tu turno, roba la carta de arriba del mazo o del arenero. Luego descarta una carta: su poder actúa al momento.",
      "Cuando tengas los diez tipos, pulsa NYA para ganar. Cualquiera puede, en cualquier momento, y nadie gana sin gritar.",
      "Un NYA falso cuesta dos cartas de tu mano, al azar.",
    ],
    powersTitle: "Los poderes",
    houseTitle: "Reglas de la casa",
    house: [
      "El tipo que tomas del arenero queda bloqueado: no puedes descartarlo ese turno.",
      "Calicó no puede recuperarse a sí mismo. El Pirata recibe una carta de cada jugador y no puede pedir el Ratón.",
      "Los turnos perdidos no se acumulan, y quien pierde el turno aún puede gritar.",
      "Cuando se acaba el mazo, se baraja el arenero para reponerlo. Su carta de arriba se queda.",
      "Un paso sin nada que elegir se salta.",
      "Al gritar decide tu tiempo de reacción, no tu conexión.",
    ],
    keys: "Con teclado, Espacio grita, D roba del mazo y L del arenero. Tab e Intro hacen el resto.",
  },

  figures: {
    types: "Tipos",
    powers: "Poderes",
    falseClaims: "NYA falsos",
  },

  reasons: {
    "pile-empty": "No queda mazo. Roba del arenero.",
    "litter-empty": "No hay nada en el arenero. Roba del mazo.",
    "type-locked": "Acabas de tomar ese tipo. Descarta otro.",
  },
};
