import { NEVER, now } from "../clock.ts";
import { releaseTablesOf } from "../db/lease.ts";
import type { Db } from "../db/schema.ts";
import type { ClusterNode } from "./cluster.ts";
import { deleteNode, insertNode, loadNodes, renewNode, strikeOffSilentNodes } from "./nodes.ts";

export const HEARTBEAT_MS = 1000;
const SILENT_AFTER_MS = 3000;
export const DEAD_AFTER_MS = 6000;
/** After an outage of the database every node looks dead, so each gives the others this long to report. */
const GRACE_MS = 4000;

/** This node's place among the others, kept by a heartbeat in PostgreSQL. Redis going away therefore moves no table. */
export class Membership {
  private inTouchSince = NEVER;
  private lastBeatAt = 0;

  constructor(
    private readonly db: Db,
    private readonly id: string,
    private readonly address: string | undefined,
    private readonly onStruckOff: () => void,
  ) {}

  async join(): Promise<void> {
    await insertNode(this.db, this.id, this.address ?? null);
    this.inTouchSince = now();
    this.lastBeatAt = now();
  }

  /** Returns the ids of the nodes that it has struck off. */
  async beat(): Promise<string[]> {
    if (!(await renewNode(this.db, this.id))) {
      this.onStruckOff();
      await releaseTablesOf(this.db, this.id);
      await this.join();
    }
    if (now() - this.lastBeatAt > SILENT_AFTER_MS) this.inTouchSince = now();
    this.lastBeatAt = now();
    return now() - this.inTouchSince < GRACE_MS ? [] : strikeOffSilentNodes(this.db, DEAD_AFTER_MS);
  }

  leave(): Promise<void> {
    return deleteNode(this.db, this.id);
  }
}

export async function nodesIn(db: Db, onlyId?: string): Promise<ClusterNode[]> {
  return (await loadNodes(db, onlyId)).map(({ id, address, joinedAt, silentMs }) => ({
    id,
    joinedAt,
    address: address ?? undefined,
    isSilent: silentMs > SILENT_AFTER_MS,
  }));
}
