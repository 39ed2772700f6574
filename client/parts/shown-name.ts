// The name under which the page shows a player: their own, or a made-up one. Every name on the page comes through here.
import { at } from "../../shared/lists.ts";
import { CAT_NAMES, ERASED_NAME } from "../../shared/names.ts";
import { isBlocked, isSheltered } from "../net/guest.ts";
import { isolated } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";

/** Someone as the API names them. `id` is "" for those who are no guest, and `bot` is a declared one. */
export interface Named {
  readonly id: string;
  readonly name: string;
  readonly bot?: boolean | undefined;
}

const SERVERS_NAMES: readonly string[] = [...CAT_NAMES, ERASED_NAME];

/** A guest always gets the same one, whatever they call themselves next. */
function madeUpName({ id, name }: Named): string {
  const hash = [...(id || name)].reduce((total, character) => total + (character.codePointAt(0) ?? 0), 0);
  const nth = (step: number): string => at(CAT_NAMES, (hash + step) % CAT_NAMES.length);
  return nth(0) === name ? nth(1) : nth(0);
}

function isDisguised({ id, name }: Named, isKnown: boolean, isPublic: boolean): boolean {
  if (isBlocked(id)) return true;
  if (isKnown || (id === "" && SERVERS_NAMES.includes(name))) return false;
  // Nobody could report a player who has no token.
  return isSheltered.value || (id === "" && isPublic);
}

/**
 * `isKnown` is for the viewer and their friends, and `isPublic` is false at a private table. The bot's mark comes first,
 * where a narrow plate cannot cut it off.
 */
export function plainNameOf(player: Named, isKnown: boolean, isPublic: boolean): string {
  const name = isDisguised(player, isKnown, isPublic) ? madeUpName(player) : player.name;
  return player.bot ? `[${text.seat.bot}] ${name}` : name;
}

/** Like a Person's name, it is fit to stand in a sentence. */
export function nameToShow(player: Named, isKnown: boolean, isPublic = true): string {
  return isolated(plainNameOf(player, isKnown, isPublic));
}
