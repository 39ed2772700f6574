import type { Who } from "../grammar/formats.ts";

export const en = {
  title: "Handicaps",
  hint: "Give a quick player a delay. It is added to their time in every claim.",
  evensUp: "“Even it up” is on, so the delays also change with each hit.",
  none: "No delay",
  delay: (ms: number) => `Delay of ${ms} ms`,
  changed: (who: Who, ms: number) => `${who.isYou ? "Your" : `${who.name}’s`} delay is now ${ms} ms.`,
  waiting: (ms: number) => `Your claim counts after ${ms} ms.`,
  rule: "A delay beside a name, such as +800, is added to that player’s time in every claim. With “Even it up”, whoever wins a hit waits 400 ms longer, compared with the others.",
  onlyBots: "Only bots are left.",
  skip: "Skip to the result",
};
