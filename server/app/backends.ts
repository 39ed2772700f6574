import type { Logger } from "pino";
import { type Cluster, loneNode } from "../platform/cluster/cluster.ts";
import { lockDataDir, lockPostgres, type ServerLock } from "../platform/db/server-lock.ts";
import { openPostgresStore, openStore, type Store } from "../platform/db/store.ts";
import type { Settings } from "../platform/settings.ts";

export interface Backends {
  readonly lock: ServerLock;
  readonly store: Store;
  readonly cluster: Cluster;
}

/** All or nothing. The lock comes first, so that a second server does not even migrate the first one's database. */
export async function connectBackends({ databaseUrl, dataDir, redisUrl }: Settings, log: Logger): Promise<Backends> {
  const lock = databaseUrl ? await lockPostgres(databaseUrl, redisUrl ? "shared" : "exclusive") : lockDataDir(dataDir);
  let store: Store | undefined;
  try {
    store = await (databaseUrl ? openPostgresStore(databaseUrl) : openStore(dataDir));
    if (!redisUrl) return { lock, store, cluster: loneNode() };
    // Loaded only here, so that a lone node starts without them.
    const [{ connectRedis }, { RedisCluster }] = await Promise.all([
      import("../platform/cluster/redis.ts"),
      import("../platform/cluster/redis-cluster.ts"),
    ]);
    return { lock, store, cluster: new RedisCluster(await connectRedis(redisUrl), store.urgent, log) };
  } catch (error) {
    await store?.close();
    await lock.release();
    throw error;
  }
}
