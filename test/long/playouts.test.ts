import fc from "fast-check";
import { test } from "vitest";
import { dealsOf, expectSoundPlayout, QUICK_SHARE, VARIANTS } from "../support/sound-playout.ts";

const kits = import.meta.glob("../shared/games/*/kit.ts", { eager: true });

test.each(VARIANTS)(
  "random matches of $name keep their cards, end, and replay exactly",
  { timeout: 180_000 },
  ({ game, options }) => {
    const kit = kits[`../shared/games/${game.id}/kit.ts`];
    const isSound = fc.property(dealsOf(game, options), (deal) => expectSoundPlayout(game, kit, deal));
    fc.assert(isSound, { seed: 2568, numRuns: kit.playouts - kit.playouts * QUICK_SHARE });
  },
);
