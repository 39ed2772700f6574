import { isSheltered } from "../net/guest.ts";
import { isolated } from "../text/grammar/formats.ts";
import { tournaments } from "../text/tournaments.ts";

/** A stranger's title is a stranger's words, which the parents' setting hides as it does their name. */
export function titleToShow(title: string, gameTitle: string, isKnown: boolean): string {
  return isKnown || !isSheltered.value ? isolated(title) : tournaments.ofGame(gameTitle);
}
