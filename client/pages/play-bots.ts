import type { GameEntry } from "../games/entry.ts";
import { visit } from "../net/visit.ts";
import { botCount, botLevel } from "../preferences.ts";

export function botsFor({ maxSeats }: GameEntry): number {
  return Math.min(botCount.value, maxSeats - 1);
}

export async function playBots(entry: GameEntry): Promise<void> {
  const bots = botsFor(entry);
  // Nobody is kept waiting at this table, so it needs no turn clock.
  const options = { private: true, seats: bots + 1, bots, botLevel: botLevel.value, turnSeconds: 0 };
  await visit({ method: "create", target: entry.id, options }, "start");
}
