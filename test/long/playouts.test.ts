import fc from "fast-check";
import { test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { dealsOf, expectSoundPlayout } from "../support/sound-playout.ts";

const kits = import.meta.glob("../shared/games/*/kit.ts", { eager: true });

test.each(GAMES)("random matches of $id keep their cards, end, and replay exactly", { timeout: 180_000 }, (game) => {
  const kit = kits[`../shared/games/${game.id}/kit.ts`];
  const isSound = fc.property(dealsOf(game), (deal) => expectSoundPlayout(game, kit, deal));
  fc.assert(isSound, { seed: 2567, numRuns: kit.playouts });
});
