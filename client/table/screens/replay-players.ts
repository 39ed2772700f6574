import { personAt, takerAt } from "../../../shared/ending.ts";
import { at } from "../../../shared/lists.ts";
import type { PublishedMatch } from "../../../shared/verify.ts";
import { companions } from "../../net/companions.ts";
import { guest } from "../../net/guest.ts";
import type { Person } from "../../parts/people.ts";
import { text } from "../../text/index.ts";
import type { Player, Players } from "../game-review.ts";
import type { Replay } from "./replay.ts";

/** Those of this device's guests who had a part in the match. */
export function localIdsIn({ seats, takeovers }: PublishedMatch): string[] {
  return [guest.peek(), ...companions.peek()].flatMap((local) =>
    local && [...seats, ...takeovers].some(({ playerId }) => playerId === local.id) ? local.id : [],
  );
}

export function playersIn(match: PublishedMatch, replay: Replay): Players {
  const asPlayer = (person: Person): Player => ({ ...person, isLocal: replay.localIds.includes(person.playerId) });
  const dealt = replay.peopleAt(-1).map(asPlayer);
  const takers = match.takeovers.map(({ seat, action }) => asPlayer(at(replay.peopleAt(action), seat)));
  const successor: Player = { name: text.seat.bot, isYou: false, isLocal: false };
  return {
    all: [...dealt, ...takers],
    at(seat, action) {
      const taker = takerAt(match, seat, action);
      if (taker) return at(takers, match.takeovers.indexOf(taker));
      return at(match.seats, seat).bot || personAt(match, seat, action) ? at(dealt, seat) : successor;
    },
  };
}
