import type { BananyaEvent } from "../../../shared/games/bananya/types.ts";
import type { Cue } from "../../table/sound/cues.ts";

export const sounds: Partial<Record<BananyaEvent["type"], Cue>> = {
  drew: "flip",
  discarded: "flip",
  "discarded-extra": "flip",
  "drew-extra": "gain",
  retrieved: "gain",
  plundered: "gain",
  picked: "gain",
  "another-turn": "gain",
  "hands-passed": "shuffle",
  "cards-passed": "shuffle",
  reshuffled: "shuffle",
  "turn-lost": "loss",
  "false-nya": "loss",
};
