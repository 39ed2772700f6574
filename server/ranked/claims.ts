import type { ReviewedClaim } from "../../shared/admin.ts";
import type { Contest } from "../match/claims/queries.ts";
import type { Db } from "../platform/db/schema.ts";
import { mayBeMore, someRowsOf } from "../platform/db/slices.ts";

/** Files a duel's stored claims under their players, for profiles and fair play. */
export async function attributeClaims(db: Db, { matchId, sequence }: Contest): Promise<void> {
  await db
    .updateTable("claims")
    .set(({ selectFrom }) => ({
      ranked_player_id: selectFrom("match_seats")
        .select("player_id")
        .where("match_seats.match_id", "=", matchId)
        .whereRef("match_seats.seat", "=", "claims.seat"),
    }))
    .where("match_id", "=", matchId)
    .where("sequence", "=", sequence)
    .execute();
}

export async function eraseFromClaims(db: Db, playerId: string): Promise<boolean> {
  const rows = someRowsOf("claims", ["match_id", "sequence", "seat"], ["ranked_player_id", "made_at"], playerId);
  const { numUpdatedRows } = await db
    .updateTable("claims")
    .set({ ranked_player_id: null })
    .where(rows)
    .executeTakeFirstOrThrow();
  return mayBeMore(numUpdatedRows);
}

/** One claim in a ranked match, as far as it tells something about its player. */
export type ClaimOnRecord = Omit<ReviewedClaim, "madeAt" | "matchId">;

/** Newest first. Claims after a pause or a rejoin are left out. */
export async function recentClaims(
  db: Db,
  playerId: string,
  most: number,
  since = 0,
  until = Number.MAX_SAFE_INTEGER,
): Promise<ReviewedClaim[]> {
  const rows = await db
    .selectFrom("claims")
    .select(["match_id", "made_at", "reaction_ms", "was_right", "foreseeable", "slack_ms"])
    .where("ranked_player_id", "=", playerId)
    .where("made_at", ">", since)
    .where("made_at", "<=", until)
    .where("timed", "=", 1)
    .orderBy("made_at", "desc")
    .limit(most)
    .execute();
  return rows.map((row) => ({
    madeAt: row.made_at,
    matchId: row.match_id,
    reactionMs: row.reaction_ms,
    wasRight: row.was_right === 1,
    wasForeseeable: row.foreseeable === 1,
    slackMs: row.slack_ms ?? undefined,
  }));
}
