import { now } from "../clock.ts";
import type { ClusterNode } from "./cluster.ts";

/** For the rare table that lost its room while no node came or went. It is for the whole cluster, not for each node. */
export const SEARCH_EVERY_MS = 60_000;

/** Decides when to search the open tables for those that have no node, which is too much work to do all the time. */
export class Adoption {
  /** The nodes at the last search that left nothing over. */
  private roster = "";
  private dueAt = 0;

  /** `search` resolves with false if a table must be tried again. */
  constructor(
    private readonly nodeId: string,
    private readonly search: () => Promise<boolean>,
  ) {}

  async review(nodes: readonly ClusterNode[]): Promise<void> {
    // With the time, because a node that was struck off comes back under the same id.
    const roster = nodes.map(({ id, joinedAt }) => `${id}@${joinedAt}`).join();
    if (roster === this.roster && now() < this.dueAt) return;
    if (!(await this.search())) return;
    // All nodes see a new roster together, so from then on they take turns, the oldest first.
    const turns = roster === this.roster ? nodes.length : nodes.findIndex(({ id }) => id === this.nodeId) + 1;
    this.roster = roster;
    this.dueAt = now() + turns * SEARCH_EVERY_MS;
  }
}
