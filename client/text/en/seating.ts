import { does, whom } from "../grammar/en.ts";
import type { Who } from "../grammar/formats.ts";

export const en = {
  left: (who: Who) => `${does(who, "leave")} the table.`,
  removed: (who: Who) => `The host removes ${whom(who)}.`,
  noAnswer: (who: Who) => `${does(who, "sit")} this match out.`,
  awayTooLong: (who: Who) => `${does(who, "were", "was")} away for too long.`,
  botWins: (who: Who) => `A bot wins in ${who.isYou ? "your" : `${who.name}’s`} place!`,
  stoppedForTime: "The match reached its limit of length, so whoever was ahead wins.",
  tags: { left: "Left", resigned: "Resigned" },
  botNext: (who: Who) => `In a rematch, a bot takes ${who.name}’s seat.`,
  botsNext: "In a rematch, bots take the seats of those who have left.",
  rivalGone: (who: Who) => `${who.name} is no longer at the table.`,
  rematchIn: (seconds: number) => `The rematch begins in ${seconds} s.`,
  mustAnswer: "Press Rematch to be in the next match.",
  nowWatching: "You did not answer in time, so you are watching this match.",
  isAway: (who: Who) => `${who.name} is away.`,
  standInSoon: "After 30 s, you can let a bot stand in.",
  callStandIn: "Let a bot stand in",
  duelWaits: (seconds: number) => `The duel waits about ${seconds} s more for you. After that you lose it.`,
  duelOverdue: "Your time may have run out. You will see the result when you are back.",
  removedTitle: "The host removed you from this table",
  removedHint: "If that was a mistake, ask the host to let you back.",
  tryAgain: "Try to join again",
  letBack: (name: string) => `Let ${name} back`,
};
