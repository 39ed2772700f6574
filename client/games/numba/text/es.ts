import type { Card, Fruit } from "../../../../shared/games/numba/cards.ts";
import { does, plural, whom } from "../../../text/grammar/es.ts";
import type { en } from "./en.ts";
import { sumOf } from "./sum.ts";

const FRUIT_NAMES: Record<Fruit, readonly [one: string, many: string]> = {
  apple: ["manzana", "manzanas"],
  banana: ["plátano", "plátanos"],
  orange: ["naranja", "naranjas"],
  strawberry: ["fresa", "fresas"],
};

function card({ fruit, count }: Card): string {
  return plural(count, ...FRUIT_NAMES[fruit]);
}

export const es: typeof en = {
  line: "Suma la fruta y grita antes que nadie.",
  presets: { children: "Carrera tranquila a cinco, que se iguala sola", quick: "Carrera rápida a cinco" },
  options: {
    number: { label: "El número", defaultLabel: "Al azar" },
    cardsEach: { label: "Cartas por jugador", defaultLabel: "Todas" },
    hitsToWin: { label: "Cómo se gana", defaultLabel: "Quedar al final" },
    evenUp: { label: "Igualar", defaultLabel: "No" },
    on: "Sí",
  },
  shout: "¡NUMBA!",
  claim: (number) => `Gritar NUMBA: el número es ${number}`,
  number: (number) => `El número es ${number}`,
  spaceKey: "Espacio",
  flip: "Voltear",
  flipLabel: (hand) => `Voltear tu carta, tienes ${hand}`,
  hand: (count) => `Mano ${count}`,
  table: (count) => `Mesa ${count}`,
  out: "Fuera",
  lastChanceTag: "En peligro",
  youAreOut: "Estás fuera. ¡Mira cómo acaba!",
  card,
  topCard: (who, top) => `${who.isYou ? "Tu carta" : `Carta de ${who.name}`}: ${top ? card(top) : "ninguna"}`,

  flipped: (who, top) => `${does(who, "saca")} ${card(top)}.`,
  hit: (cards, total) => `¡${sumOf(cards)}${card(total)}!`,
  collected: (who, cards) => `${does(who, "gana")} ${plural(cards, "carta")}.`,
  paid: (who, cards) => (cards > 0 ? `¡Fallo! ${does(who, "paga")} ${plural(cards, "carta")}.` : "¡Fallo!"),
  lastChance: (who) => `¡Última oportunidad para ${whom(who)}!`,
  isOut: (who) => `${does(who, "está")} fuera.`,
  finalTwo: "Final: ¡quien acierta gana, quien falla pierde!",

  race: {
    to: (hits) => `Carrera a ${hits}`,
    goal: (hits) => `Gana quien llegue antes a ${hits} puntos.`,
    score: (points, hits) => `${points} de ${hits} puntos`,
    scored: (who, points) => `${does(who, "anota y lleva", "anotas y llevas")} ${points}.`,
    docked: (who, points) => `¡Fallo! ${does(who, "pierde un punto y lleva", "pierdes un punto y llevas")} ${points}.`,
    reshuffled: (who) => `Se barajan de nuevo ${who.isYou ? "tus cartas" : `las cartas de ${who.name}`}.`,
    steps: [
      "El grito correcto más rápido anota un punto, y cada cual recoge sus cartas. Un grito falso resta un punto, incluso bajo cero.",
      "Nadie queda fuera. Si no te queda nada que voltear, tus cartas boca arriba se barajan en un montón nuevo.",
    ],
  },

  drill: {
    title: "Entrenamiento",
    hint: "Diez aciertos, a solas",
    explanation: "Diez aciertos a solas, medidos como en un duelo. Mira cómo mejoras.",
    open: "Practicar",
    coach: "Profe",
    how: "Las cartas se voltean solas. Grita cada acierto lo más rápido que puedas.",
    start: "Empezar",
    again: "Otra vez",
    leave: "Dejar de entrenar",
    status: (hit, hits) => `Acierto ${hit} de ${hits}`,
    flipsItself: "Aquí las cartas se voltean solas.",
    noHit: "¡Fallo!",
    done: "Terminado",
    counts: (most) => `Cuenta con ${most} errores como mucho, entre perdidos y gritos falsos.`,
    notCounted: (most) => `Este no cuenta: más de ${most} errores, entre perdidos y gritos falsos.`,
    median: "Mediana",
    best: "Récord",
    missed: "Perdidos",
    falseClaims: "Gritos falsos",
    progress: (drills, bestMs) => `Tu mejor mediana en ${plural(drills, "intento")}: ${bestMs} ms.`,
  },

  rules: {
    steps: [
      "En tu turno, pulsa tu montón boca abajo para voltear una carta. Solo cuenta la de arriba de cada montón boca arriba.",
      "Cuando una misma fruta sume justo el número, pulsa el número. Cualquiera puede, en cualquier momento.",
    ],
    lastOneIn: [
      "El grito correcto más rápido gana todas las cartas boca arriba. Un grito falso paga una carta a cada rival.",
      "Sin cartas boca abajo, quedas fuera. Gana quien quede al final.",
      "Si empezaron tres o más y quedan dos, decide el próximo grito: quien acierta gana y quien falla pierde.",
    ],
    examples: "Si el número es 5",
    isHit: "Acierto: cinco manzanas",
    tooMany: "Fallo: seis manzanas",
    mixed: "Fallo: frutas distintas",
    houseTitle: "Reglas de la casa",
    house: [
      "Decide tu tiempo de reacción, no tu conexión. Gritar justo después de quien gana no cuesta nada.",
      "Quien gana un grito voltea la siguiente carta.",
    ],
    lastChance: "Tras tu última carta tienes 3 segundos más: si ganas el grito o te pagan una carta, sigues jugando.",
    keys: "Con teclado, Espacio grita y F voltea.",
  },

  ranked: {
    title: "Liga de Numba",
    hint: "Duelos, clasificación y entrenamiento",
    explanation: "Uno contra uno, con 15 cartas cada uno y ritmo rápido. Decide tu tiempo de reacción, no tu conexión.",
  },

  reading: { read: "Leer la mesa", key: "La T lee el número y todas las cartas de arriba.", empty: "No hay cartas" },

  figures: {
    hits: "Aciertos",
    quickest: "Más rápido",
    falseClaims: "Gritos falsos",
  },

  reasons: {
    "last-chance-open": "Espera a que acabe la última oportunidad.",
  },
};
