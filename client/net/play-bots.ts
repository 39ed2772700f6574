import type { Game } from "../../shared/game.ts";
import { botCount, botLevel } from "../browser/preferences.ts";
import { joinAndOpenTable } from "./navigation.ts";

export function botsFor({ maxSeats }: Pick<Game, "maxSeats">): number {
  return Math.min(botCount.value, maxSeats - 1);
}

export async function playBots(game: Pick<Game, "id" | "maxSeats">): Promise<void> {
  const bots = botsFor(game);
  // Nobody is kept waiting at this table, so it needs no turn clock.
  const options = { private: true, seats: bots + 1, bots, botLevel: botLevel.value, turnSeconds: 0 };
  await joinAndOpenTable({ method: "create", target: game.id, options }, "start");
}
