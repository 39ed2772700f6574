import { matchMaker } from "@colyseus/core";
import type { Headcount, NodeStatus } from "../../shared/admin.ts";
import type { FeatureContext } from "../hosting/feature.ts";
import type { ClusterNode } from "../platform/cluster/cluster.ts";
import { NodeCall } from "../platform/cluster/node-call.ts";
import type { Enforcer } from "./enforcer.ts";

/** A roll call of the nodes. Each catches up with the host's acts, and then says how busy it is. */
export class RollCall {
  private readonly call = new NodeCall("roll-call", () => this.answer());

  constructor(
    private readonly context: FeatureContext,
    private readonly enforcer: Enforcer,
  ) {}

  listen(): Promise<void> {
    return this.call.listen();
  }

  /** Oldest first. A node that does not answer catches up by itself when it can. */
  async take(): Promise<NodeStatus[]> {
    const nodes = await this.context.cluster.nodes();
    return Promise.all(
      nodes.map(async (node) => ({ id: node.id, address: node.address, count: await this.ask(node) })),
    );
  }

  private async ask({ id, isSilent }: ClusterNode): Promise<Headcount | undefined> {
    if (id === matchMaker.processId) return this.answer();
    if (isSilent || !this.context.cluster.isConnected) return undefined;
    return this.call.on(id).catch(() => undefined);
  }

  private async answer(): Promise<Headcount> {
    await this.enforcer.follow();
    const { rooms, tables } = this.context;
    return { people: rooms.people, tables: tables.rooms.size };
  }
}
