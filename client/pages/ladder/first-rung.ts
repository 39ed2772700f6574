import { FIRST_RUNG, type Rung, rungWithinReach } from "../../../shared/ladder.ts";
import type { Profile } from "../../../shared/ranked.ts";
import { drillMedians } from "../../browser/preferences.ts";
import { isSheltered } from "../../net/guest.ts";
import { apiAsGuest } from "../../net/guest-sync.ts";

/** For someone who has yet to play a rung: by their duels, or else by this device's last drill. */
export async function firstRungFor(playerId: string | undefined): Promise<Rung> {
  const profile = playerId === undefined ? undefined : await apiAsGuest<Profile>("GET", `/api/players/${playerId}`);
  const reactionMs = profile?.medianReactionMs ?? drillMedians.peek().at(-1);
  if (reactionMs !== undefined) return rungWithinReach(reactionMs);
  // The parents' setting is the one sign of a young child.
  return isSheltered.peek() ? 1 : FIRST_RUNG;
}
