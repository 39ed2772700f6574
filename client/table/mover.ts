import { at } from "../../shared/lists.ts";
import type { Seat } from "../../shared/seats.ts";
import type { Person } from "../parts/people.ts";
import type { Who } from "../text/grammar/formats.ts";
import { text } from "../text/index.ts";
import type { Frame } from "./frame.ts";

function standInFor(player: Person): Who {
  return { name: player.isInTournament ? text.clock.name : text.clock.standInOf(player), isYou: false };
}

/** The subject of a sentence about a seat's move. What follows from the move is still told of its player. */
export function moverOf({ people, movedBy }: Frame, seat: Seat): Who {
  const player = at(people, seat);
  if (movedBy?.seat !== seat) return player;
  return movedBy.kind === "clock" ? { name: text.clock.name, isYou: false } : standInFor(player);
}

/** The subject of a sentence about a seat's shout or win, which is the bot's once its player has left or resigned. */
export function claimantOf({ people }: Frame, seat: Seat): Who {
  const player = at(people, seat);
  const hasGone = player.status === "left" || player.status === "resigned";
  return hasGone ? standInFor(player) : player;
}
