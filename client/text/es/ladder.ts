import type { en } from "../en/ladder.ts";
import { number } from "../grammar/es.ts";

export const es: typeof en = {
  title: "Escalera de gatos",
  climb: "Sube la escalera",
  backToQueue: "Volver a la cola",
  upNext: "Tu próximo reto",
  cats: "Los diez gatos",
  how: "Llega a cinco puntos en Numba antes que el gato y gana una estrella. Cada estrella es un poco más rápida que la anterior. Prueba la que quieras: tu puntuación no cambia.",
  drops: "Si te desconectas con un acierto en la mesa, se lo lleva el gato.",
  rung: (cat, star) => `${cat}, estrella ${star}`,
  play: (cat, star) => `Reta a ${cat} por la estrella ${star}`,
  won: "ganada",
  reacts: (seconds) => `Grita en unos ${number(seconds)} s`,
  speeds: (slowest, fastest) => `De ${number(slowest)} a ${number(fastest)} s`,
  count: (stars, all) => `${stars} de ${all} estrellas`,
  highest: "Estrella más alta",
  noStars: "Aún no hay estrellas.",
  starWon: (cat, star) => `¡La estrella ${star} de ${cat} es tuya!`,
  starMissed: (points, cats) => `${points} a ${cats}. Esta vez no hay estrella.`,
  next: "Siguiente peldaño",
  leap: "Da un salto",
  easier: "Uno más fácil",
  again: "Otra vez",
  leaveHint: "La carrera termina y no cuenta.",
};
