import type { RequestHandler } from "express";
import { NEVER, now } from "../../platform/clock.ts";
import type { Cluster } from "../../platform/cluster/cluster.ts";
import type { Store, Write } from "../../platform/db/store.ts";
import { RequestError } from "../../platform/errors.ts";
import { newId } from "../../platform/ids.ts";

const PROBE_MS = 2000;
/** Anyone may ask, so callers share a trial write for this long. */
const TRIAL_KEPT_MS = 1000;
/** A full disk may have room for the trial and none for a real write. A paused table tries again well within this. */
const OUTAGE_SHOWN_MS = 2000;

type Health = "up" | "down";

function healthOf(probe: Promise<unknown>): Promise<Health> {
  return new Promise((report) => {
    setTimeout(() => report("down"), PROBE_MS).unref();
    probe.then(
      () => report("up"),
      () => report("down"),
    );
  });
}

/** Reaches the disk, and leaves nothing that anyone can see. */
const trialWrite: Write = async (db) => {
  const id = newId();
  await db.insertInto("nodes").values({ id, joined_at: 0, seen_at: 0 }).execute();
  await db.deleteFrom("nodes").where("id", "=", id).execute();
};

export function healthCheck(store: Store, cluster: Cluster): RequestHandler {
  let trial = Promise.resolve();
  let keptUntil = 0;

  async function requireWrites(): Promise<void> {
    if (now() >= keptUntil) {
      keptUntil = NEVER;
      trial = store.commit(trialWrite).finally(() => {
        keptUntil = now() + TRIAL_KEPT_MS;
      });
    }
    await trial;
    if (now() - store.lastOutageAt < OUTAGE_SHOWN_MS) throw new Error("A write has just failed");
  }

  return async (_request, response) => {
    const [database, redis] = await Promise.all([
      healthOf(requireWrites()),
      cluster.isConnected ? cluster.redis && healthOf(cluster.redis.ping()) : "down",
    ]);
    response.set("Cache-Control", "no-store");
    const lacks = [database === "down" && "write to the database", redis === "down" && "reach Redis"].filter(Boolean);
    if (lacks.length === 0) response.json({ status: "ok", database, redis });
    else throw new RequestError(503, "unavailable", `The server cannot ${lacks.join(" or ")}.`, { database, redis });
  };
}
