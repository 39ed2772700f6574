import { matchMaker } from "@colyseus/core";
import { RequestError } from "../errors.ts";
import type { Cluster, ClusterNode } from "./cluster.ts";

export function movingError(): RequestError {
  return new RequestError(503, "moving", "That table is moving to another server. Try again in a moment.");
}

export function requireRedis({ isConnected }: Pick<Cluster, "isConnected">): void {
  if (!isConnected) throw new RequestError(503, "unavailable", "The server cannot find tables just now. Try again.");
}

export function requireNode(cluster: Cluster, node: ClusterNode | undefined): ClusterNode {
  requireRedis(cluster);
  if (!node || node.isSilent) throw movingError();
  return node;
}

/** The holder of a lease, unless that is this node or one that has gone. Throws a 503 while it does not answer. */
export async function otherHolder(cluster: Cluster, nodeId: string | null | undefined): Promise<string | undefined> {
  if (!nodeId || nodeId === matchMaker.processId) return undefined;
  const holder = await cluster.node(nodeId);
  return holder && requireNode(cluster, holder).id;
}

/** For a call that may go to another node. Colyseus's error is dropped, because it quotes the arguments, tokens too. */
export function answerOf<Answer>(call: Promise<Answer>): Promise<Answer> {
  return call.catch((error: unknown) => {
    const wentUnanswered = /^ipc_timeout|timed out|is not available|is already full/.test(Object(error).message);
    throw wentUnanswered ? movingError() : error;
  });
}
