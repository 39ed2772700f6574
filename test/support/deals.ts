import { createHash } from "node:crypto";
import { isHit } from "../../shared/games/numba/cards.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { startMatch } from "../../shared/match.ts";
import { dealOf } from "../../shared/record.ts";

/** A secret whose deal, with no salts, passes `isWanted(match)`. Give it to the server through `server.secrets`. */
export function findSecret(game, seats, options, isWanted) {
  for (let attempt = 0; attempt < 200_000; attempt++) {
    const secret = createHash("sha256").update(String(attempt)).digest("hex");
    const deal = dealOf({ secret, salts: Array(seats).fill(""), options: { first: 0, ...options } });
    if (isWanted(startMatch(game, deal))) return secret;
  }
  throw new Error("No deal fits");
}

/** A secret for a Numba match, on a five unless told otherwise, whose first flips are hits or not as listed. */
export function numbaSecret(seats, hits, options = {}, isWanted = () => true) {
  return findSecret(numba, seats, { number: 5, ...options }, (dealt) => {
    if (!isWanted(dealt)) return false;
    const tops = [];
    return hits.every((wanted, flip) => {
      tops[flip % seats] = dealt.state.piles[(dealt.first + flip) % seats].hand[Math.floor(flip / seats)];
      return isHit(tops, dealt.state.number) === wanted;
    });
  });
}
