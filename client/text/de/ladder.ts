import type { en } from "../en/ladder.ts";
import { number } from "../grammar/de.ts";

export const de: typeof en = {
  title: "Katzenleiter",
  climb: "Zur Leiter",
  backToQueue: "Zurück zur Suche",
  upNext: "Als Nächstes",
  cats: "Die zehn Katzen",
  how: "Hol in Numba fünf Punkte vor der Katze und gewinne einen Stern. Jeder Stern ist etwas schneller als der davor. Probier jeden aus: Deine Wertung bleibt, wie sie ist.",
  drops: "Bricht deine Verbindung ab, während ein Treffer liegt, bekommt ihn die Katze.",
  rung: (cat, star) => `${cat}, Stern ${star}`,
  play: (cat, star) => `Gegen ${cat} um Stern ${star}`,
  won: "gewonnen",
  reacts: (seconds) => `Ruft nach etwa ${number(seconds)} s`,
  speeds: (slowest, fastest) => `${number(slowest)} bis ${number(fastest)} s`,
  count: (stars, all) => `${stars} von ${all} Sternen`,
  highest: "Höchster Stern",
  noStars: "Noch keine Sterne.",
  starWon: (cat, star) => `Stern ${star} von ${cat} gehört dir!`,
  starMissed: (points, cats) => `${points} zu ${cats}. Diesmal kein Stern.`,
  next: "Nächste Sprosse",
  leap: "Spring höher",
  easier: "Etwas leichter",
  again: "Noch einmal",
  leaveHint: "Das Rennen endet und zählt nicht.",
};
