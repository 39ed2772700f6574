import { type IRoomCache, matchMaker } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";
import { forgetSharedRead } from "../colyseus-internals.ts";

type Changes = Parameters<RedisDriver["update"]>[1];

function keyOf(roomId: string): string {
  return `${roomId}@${matchMaker.processId}`;
}

/**
 * Colyseus's Redis driver, with two changes. A listing is filed under its node as well as its room, so that a node
 * which wakes up late cannot overwrite or remove its successor's. And Redis holds only a copy: rooms carry on while it
 * is away, and `mend` puts the copy right.
 */
export class ListingsDriver extends RedisDriver {
  private readonly own = new Map<string, IRoomCache>();
  private isBehind = false;

  constructor(private readonly redis: Redis) {
    super(redis);
    redis.on("close", () => {
      this.isBehind = true;
    });
  }

  override query(...search: Parameters<RedisDriver["query"]>): Promise<IRoomCache[]> {
    return super.query(...search).catch((error: unknown) => {
      forgetSharedRead(this);
      throw error;
    });
  }

  override persist(room: IRoomCache): Promise<boolean> {
    const roomId = keyOf(room.roomId);
    this.own.set(roomId, room);
    return this.copy(() => super.persist({ ...room, roomId }));
  }

  /** `clients` is the one field that Colyseus increments. */
  override update(room: IRoomCache, { $set, $inc }: Changes): Promise<boolean> {
    Object.assign(room, $set);
    room.clients += $inc?.clients ?? 0;
    return this.own.has(keyOf(room.roomId)) ? this.persist(room) : Promise.resolve(false);
  }

  override remove(roomId: string): Promise<boolean> {
    this.own.delete(keyOf(roomId));
    return this.copy(() => super.remove(keyOf(roomId)));
  }

  /** The connection is the presence's, which closes it. */
  override async shutdown(): Promise<void> {}

  /** Lists every room of this node, and removes what no living room stands behind. */
  async mend(loadNodeIds: () => Promise<readonly string[]>): Promise<void> {
    // In this order, because a node is on record before it lists a room.
    const listed = await this.query({});
    const nodeIds = await loadNodeIds();
    const stale = listed.filter(({ roomId, processId }) =>
      processId === matchMaker.processId ? !this.own.has(roomId) : !nodeIds.includes(processId),
    );
    const current = new Set(this.isBehind ? [] : listed.map(({ roomId }) => roomId));
    this.isBehind = false;
    await Promise.all([
      ...stale.map(({ roomId }) => this.copy(() => super.remove(roomId))),
      ...[...this.own].filter(([key]) => !current.has(key)).map(([, room]) => this.persist(room)),
    ]);
  }

  /** Never rejects, because Colyseus leaves most of these calls unawaited. */
  private async copy(write: () => Promise<unknown>): Promise<boolean> {
    const succeeds = (): Promise<boolean> =>
      write().then(
        () => true,
        () => false,
      );
    const isCopied = this.redis.status === "ready" && (await succeeds());
    this.isBehind ||= !isCopied;
    return isCopied;
  }
}
