// A cluster's listings. Redis holds only a copy: each node remembers its own, and files them again when Redis has lost them.
// A table is filed as `<code>@<node>`, so that a node which wakes up late cannot overwrite or remove its successor's entry.
import type { Redis } from "ioredis";
import type { Cluster } from "../platform/cluster/cluster.ts";
import { requireRedis } from "../platform/cluster/reach.ts";
import type { Entry, ListingStore, NodeReport } from "./listing-store.ts";

/** A hash of every entry that is in a set. */
const ENTRIES = "index:entries";
/** A hash, by node. */
const REPORTS = "index:reports";
/** The nodes that have filed all their tables since Redis was last emptied. */
const COMPLETE = "index:complete";
/** A sorted set, scored by `since`. */
const setKey = (name: string): string => `index:set:${name}`;
/** A hash of the sets that each of a node's tables is in. */
const filedKey = (nodeId: string): string => `index:filed:${nodeId}`;

/** It asks Redis which sets the table was in, so it is right whatever earlier writes were lost or repeated. */
const FILE = `
  local filed, entries, reports = unpack(KEYS)
  local member, sets, since, entry, node, report = unpack(ARGV)
  for set in string.gmatch(redis.call('hget', filed, member) or '', '%S+') do redis.call('zrem', set, member) end
  for set in string.gmatch(sets, '%S+') do redis.call('zadd', set, since, member) end
  if sets == '' then
    redis.call('hdel', filed, member)
    redis.call('hdel', entries, member)
  else
    redis.call('hset', filed, member, sets)
    redis.call('hset', entries, member, entry)
  end
  redis.call('hset', reports, node, report)`;

declare module "ioredis" {
  interface RedisCommander<Context> {
    fileTable(...keysAndArguments: (string | number)[]): Promise<null>;
  }
}

/** Tables to mend at a time, so that neither Redis nor this node is held up. */
const SLICE = 100;

const codeOf = (member: string): string => member.slice(0, member.indexOf("@"));
const nodeOf = (member: string): string => member.slice(member.indexOf("@") + 1);

export class RedisListings implements ListingStore {
  /** By member, this node's tables that are in a set. */
  private readonly own = new Map<string, { readonly entry: Entry; readonly sets: readonly string[] }>();
  /** Nodes that have listings but do not answer, as last seen. */
  private absent = new Set<string>();
  private hasMissedWrites = false;

  constructor(
    private readonly nodeId: string,
    private readonly report: () => NodeReport,
    private readonly redis: Redis,
    private readonly cluster: Pick<Cluster, "isConnected" | "nodes">,
  ) {
    redis.defineCommand("fileTable", { numberOfKeys: 3, lua: FILE });
    redis.on("close", () => {
      this.hasMissedWrites = true;
    });
  }

  file(entry: Entry, sets: readonly string[]): void {
    const member = `${entry.table.code}@${this.nodeId}`;
    if (sets.length > 0) this.own.set(member, { entry, sets });
    else this.own.delete(member);
    this.tryTo(() => this.copy(member));
  }

  reportChanged(): void {
    this.tryTo(() => this.redis.hset(REPORTS, this.nodeId, JSON.stringify(this.report())));
  }

  async codes(set: string, count: number, end: "oldest" | "newest"): Promise<string[]> {
    return (await this.members(set, count, end)).map(codeOf);
  }

  async entries(set: string, count: number): Promise<Entry[]> {
    const members = await this.members(set, count, "oldest");
    const texts = members.length > 0 ? await this.redis.call("hmget", [ENTRIES, ...members]) : [];
    // HMGET answers with a list, which has null for a table that has gone meanwhile.
    return (texts as (string | null)[]).flatMap((text) => (text ? [JSON.parse(text)] : []));
  }

  async reports(): Promise<Map<string, NodeReport>> {
    requireRedis(this.cluster);
    const reports = await this.redis.hgetall(REPORTS);
    await this.findAbsent(Object.keys(reports));
    const present = Object.entries(reports).filter(([id]) => !this.absent.has(id));
    return new Map(present.map(([id, text]) => [id, JSON.parse(text)]));
  }

  async mend(): Promise<void> {
    if (!this.cluster.isConnected) return;
    this.reportChanged();
    if ((await this.redis.sadd(COMPLETE, this.nodeId)) === 1 || this.hasMissedWrites) await this.fileAgain();
    const { gone, isOldest } = await this.findAbsent(await this.redis.hkeys(REPORTS));
    if (isOldest) for (const id of gone) await this.sweep(id);
  }

  /** It reads further only while an absent node's tables are in the way. */
  private async members(set: string, count: number, end: "oldest" | "newest"): Promise<string[]> {
    requireRedis(this.cluster);
    for (let depth = count; ; depth *= 4) {
      const last = Number.isFinite(depth) ? depth - 1 : -1;
      const members = await this.redis[end === "oldest" ? "zrange" : "zrevrange"](setKey(set), 0, last);
      const present = members.filter((member) => !this.absent.has(nodeOf(member)));
      if (present.length >= count || members.length < depth) return present.slice(0, count);
    }
  }

  /** The ids must have been read first, because a node is on record before it lists anything. */
  private async findAbsent(ids: readonly string[]): Promise<{ gone: string[]; isOldest: boolean }> {
    const nodes = await this.cluster.nodes();
    const isSilent = new Map(nodes.map((node) => [node.id, node.isSilent]));
    this.absent = new Set(ids.filter((id) => isSilent.get(id) !== false));
    const isOldest = nodes.find((node) => !node.isSilent)?.id === this.nodeId;
    return { gone: ids.filter((id) => !isSilent.has(id)), isOldest };
  }

  private async fileAgain(): Promise<void> {
    this.hasMissedWrites = false;
    try {
      await this.copyAll([...new Set([...(await this.redis.hkeys(filedKey(this.nodeId))), ...this.own.keys()])]);
    } catch (error) {
      this.hasMissedWrites = true;
      throw error;
    }
  }

  /** Should the node have come back meanwhile, it finds that it is not complete. */
  private async sweep(nodeId: string): Promise<void> {
    await this.copyAll(await this.redis.hkeys(filedKey(nodeId)));
    await Promise.all([this.redis.srem(COMPLETE, nodeId), this.redis.hdel(REPORTS, nodeId)]);
  }

  private async copyAll(members: readonly string[]): Promise<void> {
    for (let start = 0; start < members.length; start += SLICE) {
      await Promise.all(members.slice(start, start + SLICE).map((member) => this.copy(member)));
    }
  }

  /** Makes Redis agree with `own`, and so removes a table that is not there. This node's report goes along. */
  private copy(member: string): Promise<unknown> {
    const { entry, sets = [] } = this.own.get(member) ?? {};
    const keys = [filedKey(nodeOf(member)), ENTRIES, REPORTS];
    const table = [member, sets.map(setKey).join(" "), entry?.since ?? 0, entry ? JSON.stringify(entry) : ""];
    return this.redis.fileTable(...keys, ...table, this.nodeId, JSON.stringify(this.report()));
  }

  /** Tables carry on while Redis is away, and `mend` makes up for it. */
  private tryTo(write: () => Promise<unknown>): void {
    const missed = (): void => {
      this.hasMissedWrites = true;
    };
    if (this.cluster.isConnected) write().catch(missed);
    else missed();
  }
}
