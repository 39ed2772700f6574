import { setImmediate as nextTurn } from "node:timers/promises";
import { matchMaker, type Room } from "@colyseus/core";
import { REASONS } from "../../shared/reasons.ts";
import { CLOSE_CODES, type RoomMessages } from "../../shared/table.ts";
import { cancelReservations } from "../platform/colyseus-internals.ts";
import { TableRoom } from "./table-room.ts";

const ROOMS_PER_TURN = 50;

/** Every room's seats are reserved with a `playerId`, which is "" without a token. */
function playerIdOf(auth: unknown): string | undefined {
  return Object(auth).playerId || undefined;
}

/** Every room on this node, of whatever kind, so that what holds for all of them is written once. */
export class LocalRooms {
  private readonly all = new Set<Room>();

  /** After the kinds of room are defined, and before any room is made. */
  constructor() {
    for (const handler of Object.values(matchMaker.getAllHandlers())) {
      handler.on("create", (room) => this.all.add(room)).on("dispose", (room) => this.all.delete(room));
    }
  }

  /** A guest who is in a tournament and at its table counts once. */
  get people(): number {
    const clients = [...this.all].flatMap((room) => [...room.clients]);
    return new Set(clients.map(({ auth, sessionId }) => playerIdOf(auth) ?? sessionId)).size;
  }

  tellAll<Type extends keyof RoomMessages>(type: Type, message: RoomMessages[Type]): Promise<void> {
    return this.inSlices((room) => room.broadcast<string>(type, message));
  }

  /** For what no seat leads to: the sockets with which a banned guest watches, and those that they have yet to open. */
  turnAway(playerId: string): Promise<void> {
    const isTheirs = (auth: unknown): boolean => playerIdOf(auth) === playerId;
    return this.inSlices((room) => {
      cancelReservations(room, isTheirs);
      for (const { sessionId } of room.clients.filter(({ auth }) => isTheirs(auth)))
        room.kickClient(sessionId, CLOSE_CODES.removed, REASONS.banned);
      // To a table, a socket that is kicked has only dropped.
      if (room instanceof TableRoom) room.endReconnections(playerId);
    });
  }

  private async inSlices(visit: (room: Room) => void): Promise<void> {
    for (const [index, room] of [...this.all].entries()) {
      if (index % ROOMS_PER_TURN === 0) await nextTurn();
      if (this.all.has(room)) visit(room);
    }
  }
}
