import { createHash } from "node:crypto";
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
