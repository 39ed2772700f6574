import type { en } from "../en/evening.ts";

export const de: typeof en = {
  score: "Plätze in dieser Partie und Siege an diesem Tisch",
  place: (place) => `Platz ${place}`,
  sitsOut: "Setzt aus",
  playsNext: "Spielt gleich mit",
  waitsForSeat: "Wartet auf Platz",
  sitOut: "Einmal aussetzen",
  dealMeIn: "Doch mitspielen",
  addSeat: "Platz hinzufügen",
  playNext: "Nächste Partie mitspielen",
  startNow: "Jetzt starten",
  nextGame: "Nächstes Spiel",
  changeTable: "Spieler und Optionen",
  changingGame: "Weiter zum nächsten Spiel…",
  watchingUntilNext: "Du schaust zu. Ist ein Platz frei, spielst du die nächste Partie mit.",
  wayToPlay: "Spielweise",
  moreOptions: "Mehr Optionen",
  presets: {
    children: { name: "Mit kleinen Kindern", hint: "Sanftes Tempo, keine Uhr, leichte Bots" },
    quick: { name: "Flott", hint: "Schnelles Tempo" },
    classic: { name: "Klassisch", hint: "Die Originalregeln" },
  },
};
