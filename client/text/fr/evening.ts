import type { en } from "../en/evening.ts";

export const fr: typeof en = {
  score: "Places dans cette partie et victoires à cette table",
  place: (place) => `Place ${place}`,
  sitsOut: "En pause",
  playsNext: "Joue ensuite",
  waitsForSeat: "Attend une place",
  sitOut: "Passer une partie",
  dealMeIn: "Je veux jouer",
  addSeat: "Ajouter une place",
  playNext: "Jouer la prochaine",
  startNow: "Commencer",
  nextGame: "Jeu suivant",
  changeTable: "Joueurs et options",
  changingGame: "On passe au jeu suivant…",
  watchingUntilNext: "Tu regardes. Tu joueras la prochaine partie, s’il y a une place.",
  wayToPlay: "Façon de jouer",
  moreOptions: "Plus d’options",
  presets: {
    children: { name: "Avec les petits", hint: "Rythme doux, sans chrono, bots faciles" },
    quick: { name: "Rapide", hint: "Rythme rapide" },
    classic: { name: "Classique", hint: "Les règles d’origine" },
  },
};
