import { clamp } from "./lists.ts";
import type { Random } from "./random.ts";

export const BOT_LEVELS = ["easy", "normal", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export const MEDIAN_REACTION_MS: Record<BotLevel, number> = { easy: 1600, normal: 1000, hard: 650 };

/** The bounds of a median that is given in place of a level's. */
export const FASTEST_BOT_MS = 350;
export const SLOWEST_BOT_MS = 2500;

const SPREAD = 0.2;

/** Log-normal, like people's times: rarely much quicker than the median, now and then much slower. */
export function humanTimeMs(medianMs: number, random: Random): number {
  const normal = Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
  return Math.round(medianMs * Math.exp(SPREAD * clamp(normal, -2.5, 3)));
}
