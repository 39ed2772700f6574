import type { NumbaEvent } from "../../../shared/games/numba/types.ts";
import type { Cue } from "../../table/sound/cues.ts";

export const sounds: Partial<Record<NumbaEvent["type"], Cue>> = {
  flipped: "flip",
  collected: "gain",
  paid: "loss",
  scored: "gain",
  docked: "loss",
};
