import { dottedFelt, type GameEntry } from "../../table/game-entry.ts";
import picture from "./picture.svg?url";
import { text } from "./text/index.ts";

export const bananyaEntry: GameEntry = {
  id: "bananya",
  title: "Bananya",
  line: text.line,
  picture,
  maxSeats: 4,
  theme: { felt: dottedFelt("#7550BE", "#3D2878"), edge: "#7C5CC6", rim: "#21153F" },
  options: [],
  load: async () => (await import("./table.ts")).bananyaTable,
  loadGuide: async () => (await import("./guide.ts")).bananyaGuide,
};
