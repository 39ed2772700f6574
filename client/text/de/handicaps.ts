import type { en } from "../en/handicaps.ts";

export const de: typeof en = {
  title: "Handicaps",
  hint: "Gib Schnellen eine Wartezeit. Sie kommt bei jedem Ruf zu ihrer Zeit dazu.",
  evensUp: "„Ausgleich“ ist an: Die Wartezeiten ändern sich auch mit jedem Treffer.",
  none: "Keine",
  delay: (ms) => `${ms} ms Wartezeit`,
  changed: (who, ms) => `${who.isYou ? "Deine Wartezeit" : `Die Wartezeit von ${who.name}`} ist jetzt ${ms} ms.`,
  waiting: (ms) => `Dein Ruf zählt nach ${ms} ms.`,
  rule: "Eine Wartezeit beim Namen, etwa +800, kommt bei jedem Ruf zur Zeit dazu. Mit „Ausgleich“ wartet, wer einen Treffer holt, 400 ms länger als bisher, verglichen mit den anderen.",
  onlyBots: "Nur noch Bots spielen.",
  skip: "Zum Ergebnis",
};
