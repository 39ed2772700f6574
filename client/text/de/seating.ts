import type { en } from "../en/seating.ts";
import { accusative, does } from "../grammar/de.ts";

export const de: typeof en = {
  left: (who) => `${does(who, "verlässt", "verlässt")} den Tisch.`,
  removed: (who) => `Der Host entfernt ${accusative(who)}.`,
  noAnswer: (who) => `${does(who, "setzt", "setzt")} diese Partie aus.`,
  awayTooLong: (who) => `${does(who, "warst", "war")} zu lange weg.`,
  botWins: (who) => `Ein Bot gewinnt ${who.isYou ? "an deiner Stelle" : `anstelle von ${who.name}`}!`,
  stoppedForTime: "Die Partie hat ihre Höchstlänge erreicht. Es gewinnt, wer vorn lag.",
  tags: { left: "Gegangen", resigned: "Aufgegeben" },
  botNext: (who) => `Bei einer Revanche spielt ein Bot für ${who.name}.`,
  botsNext: "Bei einer Revanche spielen Bots für alle, die gegangen sind.",
  rivalGone: (who) => `${who.name} ist nicht mehr am Tisch.`,
  rematchIn: (seconds) => `Die Revanche beginnt in ${seconds} s.`,
  mustAnswer: "Drück „Revanche“, um wieder mitzuspielen.",
  nowWatching: "Du hast nicht rechtzeitig geantwortet und schaust diese Partie zu.",
  isAway: (who) => `${who.name} ist weg.`,
  standInSoon: "Nach 30 s kann ein Bot einspringen.",
  callStandIn: "Bot einspringen lassen",
  duelWaits: (seconds) => `Das Duell wartet noch etwa ${seconds} s auf dich. Danach verlierst du es.`,
  duelOverdue: "Deine Zeit ist vielleicht um. Das Ergebnis siehst du, sobald du zurück bist.",
  removedTitle: "Der Host hat dich vom Tisch entfernt",
  removedHint: "War das ein Versehen? Dann bitte den Host, dich wieder hereinzulassen.",
  tryAgain: "Noch mal versuchen",
  letBack: (name) => `${name} wieder hereinlassen`,
};
