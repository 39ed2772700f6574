import * as z from "zod";
import type { EntrantStatus, RosterRow, Score, Standing } from "../../shared/tournament.ts";
import type { Schema } from "../platform/db/schema.ts";
import type { Identity } from "../table/people.ts";

/** What is stored of an entrant as JSON. */
export const entrantDetailsSchema = z.object({
  /** While they are at a table, this is what will hold after it. */
  wish: z.enum(["between", "ready", "resting"]),
  restCause: z.enum(["chosen", "idle", "absent", "left"]).optional(),
  /** The ordinals of those with whom they were last seated. */
  rivals: z.array(z.int()),
  last: z.object({ matchId: z.string(), place: z.int(), points: z.int() }).optional(),
  /** Their guest has declared itself a program. */
  bot: z.literal(true).optional(),
});

/** One player in one tournament. It is replaced rather than changed, so that a change shows as a new object. */
export interface Entrant extends Identity, Score, Readonly<z.infer<typeof entrantDetailsSchema>> {
  /** In the order of entering. */
  readonly ordinal: number;
  readonly isRemoved: boolean;
  /** Their table's code, until what came of it has been counted. */
  readonly table: string | undefined;
  /** Their quickest winning shout. */
  readonly reactionMs: number | undefined;
  /** On this node's clock. Whoever has waited longest is seated first. */
  readonly readySince: number;
}

export type SeatOutcome = NonNullable<Schema["tournament_seats"]["outcome"]>;

/** What came of one entrant's seat. */
export interface SettledSeat {
  readonly playerId: string;
  readonly outcome: SeatOutcome;
  /** Given if a match was played to a result. */
  readonly result?: (NonNullable<Entrant["last"]> & Pick<Entrant, "reactionMs">) | undefined;
}

export function statusOf({ table, wish }: Entrant): EntrantStatus {
  return table ? "playing" : wish;
}

export function rowOf({ playerId, name, face, bot, points, matches, wins }: Entrant): Omit<Standing, "place"> {
  return { playerId, name, face, ...(bot && { bot }), points, matches, wins };
}

export function rosterRowOf(entrant: Entrant, connected: boolean): RosterRow {
  return { ...rowOf(entrant), status: entrant.isRemoved ? "removed" : statusOf(entrant), connected };
}

export function withResult(entrant: Entrant, result: SettledSeat["result"]): Entrant {
  if (!result) return { ...entrant, last: undefined };
  const { reactionMs, ...last } = result;
  const times = [entrant.reactionMs, reactionMs].filter((time) => time !== undefined);
  return {
    ...entrant,
    last,
    points: entrant.points + last.points,
    matches: entrant.matches + 1,
    wins: entrant.wins + (last.place === 1 ? 1 : 0),
    reactionMs: times.length > 0 ? Math.min(...times) : undefined,
  };
}
