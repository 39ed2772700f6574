import "./numba.css";
import "./buzzers.css";
import { numba } from "../../../shared/games/numba/index.ts";
import type { Numba } from "../../../shared/games/numba/types.ts";
import { NOBODY } from "../../../shared/seats.ts";
import type { GameTable } from "../../table/game-table.ts";
import { figures } from "./figures.ts";
import { narrate, opening, standingNews } from "./narration.ts";
import { Overlay } from "./overlay.tsx";
import { review } from "./review.tsx";
import { Rules } from "./rules.tsx";
import { NumbaScene } from "./scene.ts";
import { sounds } from "./sounds.ts";
import { text } from "./text/index.ts";

export const numbaTable: GameTable<Numba> = {
  game: numba,
  shout: text.shout,
  createScene: () => new NumbaScene(),
  Overlay,
  Rules,
  opening,
  // Nobody may flip just then, so whose turn it is would mislead.
  prompt: ({ view }) => (view.board.lastChance === NOBODY ? undefined : text.lastChanceTag),
  narrate,
  sounds,
  figures,
  review,
  reasons: text.reasons,
  standingNews,
};
