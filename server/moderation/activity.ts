// How busy the site has been: the peak of each quarter of an hour, for one day.
import type { Headcount, NodeStatus, SiteStatus } from "../../shared/admin.ts";
import { range, sum } from "../../shared/lists.ts";
import type { Store } from "../platform/db/store.ts";

const PERIOD_MS = 15 * 60_000;
const PERIODS = 96;

/** When the period began that lies this many before the present one. */
function startOf(periodsAgo: number): number {
  return (Math.floor(Date.now() / PERIOD_MS) - periodsAgo) * PERIOD_MS;
}

/** Adds the nodes up, and stores the sum if it is a peak. An idle site writes nothing. */
export async function noteActivity(store: Store, nodes: readonly NodeStatus[]): Promise<SiteStatus> {
  const totalOf = (what: keyof Headcount): number => sum(nodes.map(({ count }) => count?.[what] ?? 0));
  const [now, latest] = [{ people: totalOf("people"), tables: totalOf("tables") }, startOf(0)];
  const starts = range(PERIODS).map((index) => latest - (PERIODS - 1 - index) * PERIOD_MS);
  const rows = await store.db.selectFrom("activity").selectAll().where("from_time", "in", starts).execute();
  const peakAt = (from: number): Headcount => {
    const { people = 0, tables = 0 } = rows.find(({ from_time }) => from_time === from) ?? {};
    return { people, tables };
  };
  const stored = peakAt(latest);
  const peak = { people: Math.max(now.people, stored.people), tables: Math.max(now.tables, stored.tables) };
  if (peak.people > stored.people || peak.tables > stored.tables) {
    await store.commit((db) =>
      db
        .insertInto("activity")
        .values({ from_time: latest, ...peak })
        .onConflict((conflict) => conflict.column("from_time").doUpdateSet(peak))
        .execute(),
    );
  }
  return { ...now, nodes, day: starts.map((from) => ({ from, ...(from === latest ? peak : peakAt(from)) })) };
}

export async function pruneActivity(store: Store): Promise<void> {
  await store.commit((db) => db.deleteFrom("activity").where("from_time", "<=", startOf(PERIODS)).execute());
}
