import type { Takeover } from "../../shared/ending.ts";
import type { Db } from "../platform/db/schema.ts";
import { mayBeMore, someRowsOf } from "../platform/db/slices.ts";
import { ERASED_GUEST } from "../players/guests.ts";
import { faceNamed } from "../players/names.ts";

/** A row that is there keeps its name, which may have been erased since. */
export async function saveTakeovers(db: Db, matchId: string, takeovers: readonly Takeover[]): Promise<void> {
  const rows = takeovers.map(({ playerId, left, ...rest }, ordinal) => ({
    match_id: matchId,
    ordinal,
    player_id: playerId || null,
    started_at: Date.now(),
    left_at: left?.action ?? null,
    left_by: left?.reason ?? null,
    ...rest,
  }));
  await db
    .insertInto("takeovers")
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(["match_id", "ordinal"])
        .doUpdateSet(({ ref }) => ({ left_at: ref("excluded.left_at"), left_by: ref("excluded.left_by") })),
    )
    .execute();
}

export async function loadTakeovers(db: Db, matchId: string): Promise<Takeover[]> {
  const rows = await db
    .selectFrom("takeovers")
    .selectAll()
    .where("match_id", "=", matchId)
    .orderBy("ordinal")
    .execute();
  return rows.map(({ seat, action, player_id, name, face, left_at, left_by }) => ({
    seat,
    action,
    playerId: player_id ?? "",
    name,
    face: faceNamed(face),
    ...(left_at !== null && left_by !== null && { left: { action: left_at, reason: left_by } }),
  }));
}

export async function eraseFromTakeovers(db: Db, playerId: string): Promise<boolean> {
  const rows = someRowsOf("takeovers", ["match_id", "ordinal"], ["player_id", "started_at"], playerId);
  const { numUpdatedRows } = await db.updateTable("takeovers").set(ERASED_GUEST).where(rows).executeTakeFirstOrThrow();
  return mayBeMore(numUpdatedRows);
}
