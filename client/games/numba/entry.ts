import { DECK, FEWEST_CARDS_IN_RACE } from "../../../shared/games/numba/cards.ts";
import { dottedFelt, type GameEntry } from "../../table/game-entry.ts";
import picture from "./picture.svg?url";
import { text } from "./text/index.ts";

export const numbaEntry: GameEntry = {
  id: "numba",
  title: "Numba",
  line: text.line,
  picture,
  maxSeats: 5,
  theme: { felt: dottedFelt("#1A9488", "#0D505C"), edge: "#27968D", rim: "#0B3540" },
  options: [
    { name: "number", ...text.options.number, choices: () => [3, 4, 5, 6, 7, 8, 9] },
    {
      name: "cardsEach",
      ...text.options.cardsEach,
      choices: ({ seats, hitsToWin }) =>
        (hitsToWin ? [FEWEST_CARDS_IN_RACE, 15, 20] : [5, 8, 10, 15, 20]).filter((each) => each * seats < DECK.length),
    },
    {
      name: "hitsToWin",
      ...text.options.hitsToWin,
      choices: () => [3, 5, 7, 10, 15, 20],
      nameOf: (hits) => text.race.to(Number(hits)),
    },
    { name: "evenUp", ...text.options.evenUp, choices: () => [true], nameOf: () => text.options.on },
  ],
  hasHandicaps: true,
  presets: {
    children: { options: { hitsToWin: 5, evenUp: true }, hint: text.presets.children },
    quick: { options: { hitsToWin: 5 }, hint: text.presets.quick },
  },
  load: async () => (await import("./table.ts")).numbaTable,
  loadGuide: async () => (await import("./guide.ts")).numbaGuide,
  loadDrill: () => import("./drill.tsx"),
};
