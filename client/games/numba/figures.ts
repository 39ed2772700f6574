import type { Numba } from "../../../shared/games/numba/types.ts";
import type { Seat } from "../../../shared/seats.ts";
import { countEvents, type MatchFigure, type Story } from "../../feel/story.ts";
import { text as pageText } from "../../text/text.ts";
import { figuresText as words } from "./figures-text.ts";

function quickestWin({ actions }: Story<Numba>, seat: Seat): string | undefined {
  const timesMs = actions
    .flatMap((action) => (action.type === "verdict" ? action.claims : []))
    .filter((claim) => claim.seat === seat && claim.outcome === "won" && claim.timed)
    .map(({ reactionMs }) => reactionMs);
  return timesMs.length > 0 ? pageText.ms(Math.min(...timesMs)) : undefined;
}

export const figures: readonly MatchFigure<Numba>[] = [
  { name: words.hits, of: (story, seat) => countEvents(story, "collected", seat) },
  { name: words.quickest, of: quickestWin },
  { name: words.falseClaims, of: (story, seat) => countEvents(story, "paid", seat) },
];
