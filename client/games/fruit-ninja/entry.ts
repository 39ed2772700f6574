import type { GameEntry } from "../../table/game-entry.ts";
import picture from "./picture.svg?url";
import { text } from "./text/index.ts";

const DOJO_FLOOR = [
  "repeating-linear-gradient(#0000 0 84px, #2a140859 84px 86px, #ffffff12 86px 88px)",
  "repeating-linear-gradient(#0000 0 88px, #0000000f 88px 176px, #ffffff08 176px 264px)",
  "repeating-linear-gradient(179.3deg, #0000 0 9px, #0000000a 9px 11px, #0000 11px 24px, #ffffff07 24px 25px)",
  "radial-gradient(#94592C, #55301A)",
].join(", ");

export const fruitNinjaEntry: GameEntry = {
  id: "fruit-ninja",
  title: "Fruit Ninja",
  line: text.line,
  picture,
  maxSeats: 4,
  theme: { felt: DOJO_FLOOR, edge: "#A8703C", rim: "#2E1810" },
  options: [],
  load: async () => (await import("./table.ts")).fruitNinjaTable,
  loadGuide: async () => (await import("./guide.ts")).fruitNinjaGuide,
};
