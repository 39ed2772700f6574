import type { FruitNinjaEvent } from "../../../shared/games/fruit-ninja/types.ts";
import type { Cue } from "../../table/sound/cues.ts";

export const sounds: Partial<Record<FruitNinjaEvent["type"], Cue>> = {
  cut: "slice",
  took: "flip",
  exploded: "bomb",
  saved: "gain",
  "banana-used": "gain",
};
