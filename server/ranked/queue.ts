import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import { RANKED_ROOM } from "../../shared/ranked.ts";
import type { Guest } from "../../shared/table.ts";
import type { FeatureContext } from "../hosting/feature.ts";
import type { Reservation } from "../hosting/room-calls.ts";
import { answerOf, requireNode, requireRedis } from "../platform/cluster/reach.ts";
import { joinError } from "../platform/errors.ts";
import { Mutex } from "../platform/mutex.ts";
import type { Visitor } from "../table/people.ts";
import { GUEST_DELETED_TOPIC } from "./queue-room.ts";

/** Not a NodeCall, which wraps its answers: during an upgrade, nodes of older releases call and answer here too. */
function channelOf(nodeId: string): string {
  return `queue:${nodeId}`;
}

/** Leads to the one ranked queue, which is on the oldest node: every node can work that out, with no election. */
export class Queue {
  /** Players who arrive together share one room. */
  private readonly mutex = new Mutex();
  private room: Awaited<ReturnType<typeof matchMaker.handleCreateRoom>> | undefined;

  constructor(private readonly parts: FeatureContext) {}

  /** Takes the players that other nodes send. */
  listen(): Promise<void> {
    return subscribeIPC(matchMaker.presence, channelOf(matchMaker.processId), (_method, [guest]) => this.admit(guest));
  }

  async reserve({ playerId, name, face, watch }: Visitor): Promise<Reservation> {
    if (!playerId) throw joinError("bad-token", "Ranked play needs a guest's token. Get one from POST /api/guests.");
    if (watch) throw joinError("bad-options", "watch: the queue cannot be watched");
    const guest = { id: playerId, name, face };
    const { cluster } = this.parts;
    const { id } = requireNode(cluster, (await cluster.nodes())[0]);
    if (id === matchMaker.processId) return this.admit(guest);
    return answerOf(requestFromIPC<Reservation>(matchMaker.presence, channelOf(id), "admit", [guest]));
  }

  async forget(playerId: string): Promise<void> {
    requireRedis(this.parts.cluster);
    await matchMaker.presence.publish(GUEST_DELETED_TOPIC, playerId);
  }

  private admit(guest: Guest): Promise<Reservation> {
    return this.mutex.run(async () => {
      if (!this.room || !matchMaker.getLocalRoomById(this.room.roomId)) {
        this.room = await matchMaker.handleCreateRoom(RANKED_ROOM, this.parts);
      }
      return matchMaker.reserveSeatFor(this.room, {}, { guest, playerId: guest.id });
    });
  }
}
