import { localised } from "../text/language.ts";

export const text = localised({
  en: {
    mute: "Turn the sound off",
    unmute: "Turn the sound on",
    yourMatch: "Your match",
    winnersMatch: "The winner’s match",
    presses: {
      held: "Got it. Your card comes in a moment.",
      free: "There is no card to claim yet. That cost you nothing.",
    },
  },
  ja: {
    mute: "音を消す",
    unmute: "音を出す",
    yourMatch: "あなたの記録",
    winnersMatch: "勝者の記録",
    presses: {
      held: "OK！カードはもうすぐ出るよ。",
      free: "まだカードが出ていないよ。ペナルティはなし。",
    },
  },
  es: {
    mute: "Quitar el sonido",
    unmute: "Activar el sonido",
    yourMatch: "Tu partida",
    winnersMatch: "La partida de quien ganó",
    presses: {
      held: "Vale. Tu carta sale enseguida.",
      free: "Aún no hay ninguna carta. No te cuesta nada.",
    },
  },
  fr: {
    mute: "Couper le son",
    unmute: "Activer le son",
    yourMatch: "Ta partie",
    winnersMatch: "La partie gagnante",
    presses: {
      held: "C’est noté. Ta carte arrive.",
      free: "Il n’y a pas encore de carte. Ça ne te coûte rien.",
    },
  },
  de: {
    mute: "Ton ausschalten",
    unmute: "Ton einschalten",
    yourMatch: "Deine Partie",
    winnersMatch: "Die Siegpartie",
    presses: {
      held: "Alles klar. Deine Karte kommt gleich.",
      free: "Es liegt noch keine Karte. Das kostet dich nichts.",
    },
  },
});
