import { LADDER, type LadderProgress, type Rung } from "../../shared/ladder.ts";
import { apiAsGuest } from "./guest-sync.ts";
import { joinAndOpenTable } from "./navigation.ts";
import { leaveWhenMatched } from "./queue.ts";

export function fetchProgress(playerId: string): Promise<LadderProgress> {
  return apiAsGuest("GET", `/api/players/${encodeURIComponent(playerId)}/ladder`);
}

/** Each try has a table of its own. Throws an ApiError if it cannot be opened. */
export async function playRung(rung: Rung, how?: "replaceState"): Promise<void> {
  const session = await joinAndOpenTable({ method: "create", target: LADDER, options: { rung } }, "play", how);
  if (session) leaveWhenMatched(session);
}
