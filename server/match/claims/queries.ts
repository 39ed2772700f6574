import type { LateClaim } from "../../../shared/record.ts";
import type { Db } from "../../platform/db/schema.ts";
import type { JudgedClaim } from "./arbiter.ts";

export interface Contest {
  readonly matchId: string;
  /** Of the verdict that the claims were in, or came after. */
  readonly sequence: number;
  readonly isRanked: boolean;
  /** Whether they came after that verdict, and so are in no action. */
  readonly isFurther: boolean;
}

const bit = (value: boolean): 0 | 1 => (value ? 1 : 0);

/** A ranked match keeps every claim, for profiles and fair play. Any other keeps only what its log lacks. */
export function hasClaimsToKeep({ isRanked, isFurther }: Contest, claims: readonly JudgedClaim[]): boolean {
  return claims.length > 0 && (isRanked || isFurther);
}

export async function insertClaims(db: Db, contest: Contest, claims: readonly JudgedClaim[]): Promise<void> {
  if (!hasClaimsToKeep(contest, claims)) return;
  const { matchId, sequence, isRanked, isFurther } = contest;
  const playerAt = (seat: number) =>
    db.selectFrom("match_seats").select("player_id").where("match_id", "=", matchId).where("seat", "=", seat);
  const rows = claims.map(({ seat, outcome, reactionMs, behindMs, timed, evidence }) => ({
    match_id: matchId,
    sequence,
    seat,
    ranked_player_id: isRanked ? playerAt(seat) : null,
    outcome,
    reaction_ms: reactionMs,
    behind_ms: behindMs ?? null,
    further: bit(isFurther),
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
    .select(["sequence", "seat", "reaction_ms", "behind_ms"])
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
  }));
}

/** One claim in a ranked match, as far as it tells something about its player. */
export interface ClaimOnRecord {
  readonly reactionMs: number;
  readonly wasRight: boolean;
  readonly wasForeseeable: boolean;
  /** How much slower the reported time was than the quickest that the allowance would credit. */
  readonly slackMs: number | undefined;
}

/** Newest first. Claims after a pause or a rejoin are left out. */
export async function recentClaims(db: Db, playerId: string, most: number, since = 0): Promise<ClaimOnRecord[]> {
  const rows = await db
    .selectFrom("claims")
    .select(["reaction_ms", "was_right", "foreseeable", "slack_ms"])
    .where("ranked_player_id", "=", playerId)
    .where("made_at", ">", since)
    .where("timed", "=", 1)
    .orderBy("made_at", "desc")
    .limit(most)
    .execute();
  return rows.map((row) => ({
    reactionMs: row.reaction_ms,
    wasRight: row.was_right === 1,
    wasForeseeable: row.foreseeable === 1,
    slackMs: row.slack_ms ?? undefined,
  }));
}
