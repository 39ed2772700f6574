import "./fruit-ninja.css";
import { fruitNinja } from "../../../shared/games/fruit-ninja/index.ts";
import type { FruitNinja } from "../../../shared/games/fruit-ninja/types.ts";
import type { GameTable } from "../../table/game-table.ts";
import { figures } from "./figures.ts";
import { narrate, prompt } from "./narration.ts";
import { Overlay } from "./overlay.tsx";
import { Rules } from "./rules.tsx";
import { NinjaScene } from "./scene.ts";
import { sounds } from "./sounds.ts";
import { text } from "./text/index.ts";

export const fruitNinjaTable: GameTable<FruitNinja> = {
  game: fruitNinja,
  createScene: () => new NinjaScene(),
  Overlay,
  Rules,
  prompt,
  narrate,
  sounds,
  figures,
  reasons: text.reasons,
};
