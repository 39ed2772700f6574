import type { en } from "../en/seating.ts";
import { does } from "../grammar/es.ts";

export const es: typeof en = {
  left: (who) => `${does(who, "deja")} la mesa.`,
  removed: (who) => (who.isYou ? "El anfitrión te saca." : `El anfitrión saca a ${who.name}.`),
  noAnswer: (who) => `${does(who, "se salta", "te saltas")} esta partida.`,
  awayTooLong: (who) => `${does(who, "estuvo", "estuviste")} fuera demasiado tiempo.`,
  botWins: (who) => `¡Gana un bot en ${who.isYou ? "tu lugar" : `lugar de ${who.name}`}!`,
  stoppedForTime: "La partida llegó a su duración máxima, así que gana quien iba delante.",
  tags: { left: "Se fue", resigned: "Se rindió" },
  botNext: (who) => `En la revancha, un bot ocupará el sitio de ${who.name}.`,
  botsNext: "En la revancha, habrá bots en los sitios de quienes se fueron.",
  rivalGone: (who) => `${who.name} ya no está en la mesa.`,
  rematchIn: (seconds) => `La revancha empieza en ${seconds} s.`,
  mustAnswer: "Pulsa «Revancha» para jugar la siguiente.",
  nowWatching: "No respondiste a tiempo, así que miras esta partida.",
  isAway: (who) => `${who.name} está ausente.`,
  standInSoon: "A los 30 s podrás poner un bot de suplente.",
  callStandIn: "Poner un bot de suplente",
  duelWaits: (seconds) => `El duelo te espera unos ${seconds} s más. Después lo pierdes.`,
  duelOverdue: "Puede que se haya acabado tu tiempo. Verás el resultado cuando vuelvas.",
  removedTitle: "El anfitrión te sacó de esta mesa",
  removedHint: "Si fue un error, pídele que te deje volver.",
  tryAgain: "Intentar entrar otra vez",
  letBack: (name) => `Dejar volver a ${name}`,
};
