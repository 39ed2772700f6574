import * as z from "zod";
import { catOf, LADDER, LADDER_GAME, optionsOf, TOP_RUNG } from "../../shared/ladder.ts";
import { describeProblem } from "../../shared/protocol.ts";
import type { TablePlan } from "../hosting/feature.ts";
import { joinError } from "../platform/errors.ts";
import type { Visitor } from "../table/people.ts";

export const rungSchema = z.strictObject({
  rung: z.int(`must be a whole number from 1 to ${TOP_RUNG}`).min(1).max(TOP_RUNG),
});

/** The caller chooses the rung, and nothing else. */
export function planRung({ playerId, name, face }: Visitor, asked: object): TablePlan {
  if (!playerId) throw joinError("bad-token", "The ladder needs a guest's token. Get one from POST /api/guests.");
  const parsed = rungSchema.safeParse(asked);
  if (!parsed.success) throw joinError("bad-options", describeProblem(parsed.error));
  const { rung } = parsed.data;
  return {
    game: LADDER_GAME,
    kind: LADDER,
    options: optionsOf(rung),
    seated: [
      { playerId, name, face },
      { playerId: "", ...catOf(rung), status: "bot" },
    ],
  };
}
