import type { LateClaim } from "../../../shared/actions.ts";
import type { Db } from "../../platform/db/schema.ts";
import type { JudgedClaim } from "./arbiter.ts";

export interface Contest {
  readonly matchId: string;
  /** Of the verdict that the claims were in, or came after. */
  readonly sequence: number;
  readonly claims: readonly JudgedClaim[];
}

const bit = (value: boolean): 0 | 1 => (value ? 1 : 0);

/** Claims that came `after` their verdict are in no action. */
export async function insertClaims(
  db: Db,
  { matchId, sequence, claims }: Contest,
  when: "within" | "after",
): Promise<void> {
  const rows = claims.map(({ seat, outcome, reactionMs, behindMs, timed, evidence }) => ({
    match_id: matchId,
    sequence,
    seat,
    outcome,
    reaction_ms: reactionMs,
    behind_ms: behindMs ?? null,
    further: bit(when === "after"),
    timed: bit(timed),
    was_right: bit(evidence.wasRight),
    foreseeable: bit(evidence.wasForeseeable),
    slack_ms: evidence.slackMs ?? null,
    made_at: Date.now(),
  }));
  await db
    .insertInto("claims")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function loadLateClaims(db: Db, matchId: string): Promise<LateClaim[]> {
  const rows = await db
    .selectFrom("claims")
    .select(["sequence", "seat", "reaction_ms", "behind_ms", "timed"])
    .where("match_id", "=", matchId)
    .where("further", "=", 1)
    .orderBy("sequence")
    .orderBy("behind_ms")
    .execute();
  return rows.map((row) => ({
    action: row.sequence,
    seat: row.seat,
    reactionMs: row.reaction_ms,
    behindMs: row.behind_ms ?? 0,
    ...(row.timed === 0 && { timed: false }),
  }));
}
