import { localised } from "../../text/language.ts";

export const text = localised({
  en: {
    learn: (game: string) => `Learn ${game} in a minute`,
    coach: "Coach",
    notThat: "Not that one just now. Press what glows.",
    leave: "Leave the guided match",
    playForReal: "Play for real",
  },
  ja: {
    learn: (game) => `1分でわかる ${game}`,
    coach: "コーチ",
    notThat: "今はそれではないよ。光っているところを押そう。",
    leave: "練習をやめる",
    playForReal: "本番であそぶ",
  },
  es: {
    learn: (game) => `Aprende ${game} en un minuto`,
    coach: "Profe",
    notThat: "Eso ahora no. Pulsa lo que brilla.",
    leave: "Salir de la partida guiada",
    playForReal: "Jugar de verdad",
  },
  fr: {
    learn: (game) => `Apprends ${game} en une minute`,
    coach: "Coach",
    notThat: "Pas ça pour l’instant. Appuie sur ce qui brille.",
    leave: "Quitter la partie guidée",
    playForReal: "Jouer pour de vrai",
  },
  de: {
    learn: (game) => `Lerne ${game} in einer Minute`,
    coach: "Coach",
    notThat: "Das jetzt nicht. Drück auf das, was leuchtet.",
    leave: "Übungspartie verlassen",
    playForReal: "Richtig spielen",
  },
});
