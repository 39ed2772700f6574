import { isSheltered } from "../net/guest.ts";
import { isolated } from "../text/grammar/formats.ts";
import { tournaments } from "../text/tournaments.ts";

/** A stranger's title is a stranger's words, which the parents' setting hides as it does their name. A deleted guest's is "". */
export function titleToShow(title: string, gameTitle: string, isKnown: boolean): string {
  return title && (isKnown || !isSheltered.value) ? isolated(title) : tournaments.ofGame(gameTitle);
}
