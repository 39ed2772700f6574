import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { OperatorError, reasonOf } from "../errors.ts";
import { newId } from "../ids.ts";

const RECONNECT_MS = 1000;
const SILENCE_MS = 3000;
/** How long a node that died holding a lock holds up the others. */
const LOCK_MS = 3000;
const LOCK_POLL_MS = 10;
const UNLOCK = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";

export async function connectRedis(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    // Colyseus leaves many commands unawaited, so one that failed would end the process. They wait instead.
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    socketTimeout: SILENCE_MS,
  });
  try {
    await once(redis, "ready");
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new OperatorError(`Cannot connect to Redis (REDIS_URL): ${reasonOf(error)}`);
  }
}

export async function withLock<Result>(redis: Redis, name: string, task: () => Promise<Result>): Promise<Result> {
  const [key, holder] = [`lock:${name}`, newId()];
  while (!(await redis.set(key, holder, "PX", LOCK_MS, "NX"))) await sleep(LOCK_POLL_MS);
  try {
    return await task();
  } finally {
    // If this fails, the lock runs out by itself.
    redis.eval(UNLOCK, 1, key, holder).catch(() => {});
  }
}
