import type { en } from "../en/seating.ts";
import { does, of } from "../grammar/fr.ts";

export const fr: typeof en = {
  left: (who) => `${does(who, "quitte")} la table.`,
  removed: (who) => (who.isYou ? "L’hôte te retire." : `L’hôte retire ${who.name}.`),
  noAnswer: (who) => `${does(who, "passe")} cette partie.`,
  awayTooLong: (who) => `${does(who, "a", "as")} mis trop de temps à revenir.`,
  botWins: (who) => `Un bot gagne à ${who.isYou ? "ta place" : `la place ${of(who.name)}`} !`,
  stoppedForTime: "La partie a atteint sa durée maximale : la victoire va à qui menait.",
  tags: { left: "Départ", resigned: "Abandon" },
  botNext: (who) => `Pour la revanche, un bot prendra la place ${of(who.name)}.`,
  botsNext: "Pour la revanche, des bots prendront les places libres.",
  rivalGone: (who) => `${who.name} n’est plus à la table.`,
  rematchIn: (seconds) => `La revanche commence dans ${seconds} s.`,
  mustAnswer: "Appuie sur Revanche pour rejouer.",
  nowWatching: "Tu n’as pas répondu à temps, alors tu regardes cette partie.",
  isAway: (who) => `${who.name} n’est pas là.`,
  standInSoon: "Après 30 s, un bot pourra prendre le relais.",
  callStandIn: "Passer le relais à un bot",
  duelWaits: (seconds) => `Le duel t’attend encore ${seconds} s environ. Ensuite, tu le perds.`,
  duelOverdue: "Ton temps est peut-être écoulé. Tu verras le résultat à ton retour.",
  removedTitle: "L’hôte t’a retiré de cette table",
  removedHint: "Si c’est une erreur, demande-lui de te laisser revenir.",
  tryAgain: "Réessayer d’entrer",
  letBack: (name) => `Laisser revenir ${name}`,
};
