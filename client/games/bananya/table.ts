import "./bananya.css";
import "./hand-cover.css";
import { bananya } from "../../../shared/games/bananya/index.ts";
import type { Bananya } from "../../../shared/games/bananya/types.ts";
import type { GameTable } from "../../table/game-table.ts";
import { figures } from "./figures.ts";
import { narrate } from "./narration.ts";
import { Overlay } from "./overlay.tsx";
import { Rules } from "./rules.tsx";
import { BananyaScene } from "./scene.ts";
import { secretHands } from "./secret-hands.ts";
import { sounds } from "./sounds.ts";
import { text } from "./text/index.ts";

export const bananyaTable: GameTable<Bananya> = {
  game: bananya,
  shout: text.shout,
  secretHands,
  createScene: () => new BananyaScene(),
  Overlay,
  Rules,
  prompt: ({ view }) => (view.turn === view.viewer ? text.prompts[view.board.step] : undefined),
  narrate,
  sounds,
  figures,
  reasons: text.reasons,
};
