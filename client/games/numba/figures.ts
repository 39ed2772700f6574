import type { Numba, NumbaEvent } from "../../../shared/games/numba/types.ts";
import { sum } from "../../../shared/lists.ts";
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

function countOf(...types: readonly NumbaEvent["type"][]): MatchFigure<Numba>["of"] {
  return (history, seat) => sum(types.map((type) => countEvents(history, type, seat)));
}

export const figures: readonly MatchFigure<Numba>[] = [
  { name: text.figures.hits, of: countOf("collected", "scored") },
  { name: text.figures.quickest, of: quickestWin },
  { name: text.figures.falseClaims, of: countOf("paid", "docked") },
];
