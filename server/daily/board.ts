// What GET /api/daily answers. Each query reads a bounded number of rows along an index, however many have run.
import type { NotNull } from "kysely";
import { type ComparedHit, costOf, type DailyBoard, type DailyLeader, type RunResult } from "../../shared/daily.ts";
import { median } from "../../shared/lists.ts";
import type { Db } from "../platform/db/schema.ts";
import { faceNamed } from "../players/names.ts";
import { placeOf, runsOn } from "./counts.ts";
import { msLeftOf } from "./days.ts";
import { isSameShape } from "./deal.ts";
import { progressOf } from "./fair-play.ts";
import { currentRun, findRun, flagOf, type RunRow, scoreOf } from "./queries.ts";

const LEADERS = 100;
/** The medians are those of the latest runs. */
const RUNS_COMPARED = 200;

async function leaders(db: Db, date: string): Promise<DailyLeader[]> {
  const rows = await db
    .selectFrom("daily_runs")
    .innerJoin("guests", "guests.id", "daily_runs.player_id")
    .select(["id", "name", "face", "total_ms as totalMs"])
    .where("date", "=", date)
    .where("listed", "=", 1)
    // For a guest who has been flagged in a duel since their run.
    .where(({ eb, selectFrom }) =>
      eb(selectFrom("ratings").select("flag").whereRef("ratings.player_id", "=", "daily_runs.player_id"), "is", null),
    )
    .$narrowType<{ totalMs: NotNull }>()
    .orderBy("total_ms")
    .orderBy("finished_at")
    .limit(LEADERS)
    .execute();
  return rows.map((row) => ({ ...row, face: faceNamed(row.face) }));
}

async function comparedHits(db: Db, run: RunRow): Promise<ComparedHit[]> {
  const others = await db
    .selectFrom("daily_runs")
    .select("score")
    .where("date", "=", run.date)
    .where("listed", "=", 1)
    .where("player_id", "<>", run.player_id)
    .orderBy("finished_at", "desc")
    .limit(RUNS_COMPARED)
    .execute();
  const theirHits = others.flatMap((other) => scoreOf(other).hits);
  return progressOf(run.date, scoreOf(run)).hits.map((hit) => {
    const timesMs = theirHits.filter((other) => isSameShape(hit, other)).map(costOf);
    return { ...hit, medianMs: timesMs.length > 0 ? median(timesMs) : null };
  });
}

async function resultOf(db: Db, playerId: string, date: string): Promise<RunResult | undefined> {
  const run = await findRun(db, playerId, date);
  if (!run || run.total_ms === null) return undefined;
  return {
    totalMs: run.total_ms,
    place: await placeOf(db, date, run.total_ms),
    streak: run.streak ?? 1,
    hits: await comparedHits(db, run),
    falseClaims: scoreOf(run).falseClaims,
    flag: await flagOf(db, playerId),
  };
}

export async function boardOf(db: Db, date: string, playerId: string | undefined): Promise<DailyBoard> {
  const board = { date, players: await leaders(db, date), runs: await runsOn(db, date), endsInMs: msLeftOf(date) };
  if (!playerId) return board;
  const run = await currentRun(db, playerId);
  const unfinished = run?.total_ms === null ? progressOf(run.date, scoreOf(run)) : undefined;
  return { ...board, me: await resultOf(db, playerId, date), unfinished };
}
