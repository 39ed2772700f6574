import type { Numba } from "../../../shared/games/numba/types.ts";
import type { Seat } from "../../../shared/seats.ts";
import { countEvents, type MatchFigure, type MatchHistory } from "../../table/match-history.ts";
import { text as pageText } from "../../text/index.ts";
import { text } from "./text/index.ts";

function quickestWin({ actions }: MatchHistory<Numba>, seat: Seat): string | undefined {
  const timesMs = actions
    .flatMap((action) => (action.type === "verdict" ? action.claims : []))
    .filter((claim) => claim.seat === seat && claim.outcome === "won" && claim.timed)
    .map(({ reactionMs }) => reactionMs);
  return timesMs.length > 0 ? pageText.ms(Math.min(...timesMs)) : undefined;
}

export const figures: readonly MatchFigure<Numba>[] = [
  { name: text.figures.hits, of: (history, seat) => countEvents(history, "collected", seat) },
  { name: text.figures.quickest, of: quickestWin },
  { name: text.figures.falseClaims, of: (history, seat) => countEvents(history, "paid", seat) },
];
