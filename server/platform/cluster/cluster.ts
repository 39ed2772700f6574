import { matchMaker, type ServerOptions } from "@colyseus/core";
import type { Redis } from "ioredis";
import { Tally } from "./tally.ts";

export interface ClusterNode {
  /** Colyseus's `processId`. */
  readonly id: string;
  readonly address: string | undefined;
  readonly joinedAt: number;
  /** It has missed heartbeats, so nothing is sent to it; but its tables are still its own. */
  readonly isSilent: boolean;
}

export interface ClusterListener {
  /** The others have given this node up for dead, so its rooms may be running elsewhere. */
  struckOff(): void;
  /** A time to look for tables that have no node. False if one of them must be tried again. */
  adoptTables(): Promise<boolean>;
  /** A time to put right what Redis holds. */
  mendIndex(): Promise<void>;
}

/** The nodes that serve one set of tables. The rest of the server is the same whether there is one or many. */
export interface Cluster {
  readonly matchmaking: Pick<ServerOptions, "presence">;
  readonly redis: Redis | undefined;
  /** False while Redis is away, when whatever needs it would wait until it is back. */
  readonly isConnected: boolean;
  /** Open sockets, by address. */
  readonly sockets: Tally;
  join(listener: ClusterListener): Promise<void>;
  /** Oldest first. The tables of a node that is not among them are free to take. */
  nodes(): Promise<ClusterNode[]>;
  node(id: string): Promise<ClusterNode | undefined>;
  /** Runs a short task while no other node runs one of the same name. */
  withLock<Result>(name: string, task: () => Promise<Result>): Promise<Result>;
  leave(): Promise<void>;
}

export function loneNode(): Cluster {
  const self = (): ClusterNode => ({
    id: matchMaker.processId,
    address: matchMaker.publicAddress,
    joinedAt: 0,
    isSilent: false,
  });
  return {
    matchmaking: {},
    redis: undefined,
    isConnected: true,
    sockets: new Tally(),
    join: async () => {},
    nodes: async () => [self()],
    node: async (id) => (id === matchMaker.processId ? self() : undefined),
    withLock: (_name, task) => task(),
    leave: async () => {},
  };
}
