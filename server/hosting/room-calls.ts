// Calls to a table's room, which may be on another node.
import { type IRoomCache, initializeRoomCache, matchMaker } from "@colyseus/core";
import type { ClusterNode } from "../platform/cluster/cluster.ts";
import { answerOf } from "../platform/cluster/reach.ts";
import { joinError } from "../platform/errors.ts";
import type { Denial } from "../table/door.ts";
import type { Visitor } from "../table/people.ts";
import type { TableRoom } from "./table-room.ts";

export type Reservation = matchMaker.ISeatReservation;

/** What a call or a reservation needs to find a room, which is on this node unless another is named. */
export function roomOn(
  code: string,
  name: string,
  node: Pick<ClusterNode, "id" | "address"> = { id: matchMaker.processId, address: matchMaker.publicAddress },
): IRoomCache {
  return initializeRoomCache({ roomId: code, name, processId: node.id, publicAddress: node.address });
}

/** Asks the table to keep a place for the visitor. */
export function reservePlace({ roomId }: IRoomCache, visitor: Visitor): Promise<Denial | undefined> {
  return answerOf(matchMaker.remoteRoomCall<TableRoom>(roomId, "reserve", [visitor]));
}

/** The same, but a denial is thrown as the answer to the join. */
async function requirePlace(room: IRoomCache, visitor: Visitor): Promise<void> {
  const denial = await reservePlace(room, visitor);
  if (!denial) return;
  throw joinError(denial.failure, denial.message, { reason: denial.reason, watchable: denial.watchable ?? false });
}

/** What the SDK opens its socket with, for a visitor who has a place. */
export function reservationFor(room: IRoomCache, visitor: Visitor): Promise<Reservation> {
  return answerOf(matchMaker.reserveSeatFor(room, {}, visitor));
}

export async function admit(room: IRoomCache, visitor: Visitor): Promise<Reservation> {
  await requirePlace(room, visitor);
  return reservationFor(room, visitor);
}

/** Undefined once the token has expired. */
export async function readmit(room: IRoomCache, reconnectionToken: string): Promise<Reservation | undefined> {
  const check = matchMaker.remoteRoomCall<TableRoom>(room.roomId, "checkReconnectionToken", [reconnectionToken]);
  const sessionId = await answerOf(check);
  return sessionId ? matchMaker.buildSeatReservation(room, sessionId) : undefined;
}

export async function forgetGuest({ roomId }: IRoomCache, playerId: string): Promise<void> {
  await answerOf(matchMaker.remoteRoomCall<TableRoom>(roomId, "forget", [playerId]));
}

export async function banGuest({ roomId }: IRoomCache, playerId: string): Promise<void> {
  await answerOf(matchMaker.remoteRoomCall<TableRoom>(roomId, "ban", [playerId]));
}

export async function renameGuest(room: IRoomCache, playerId: string, name: string, isForced: boolean): Promise<void> {
  await answerOf(matchMaker.remoteRoomCall<TableRoom>(room.roomId, "rename", [playerId, name, isForced]));
}

/** The id of the guest who held this reconnection token, if a ban ended it. */
export function bannedHolderOf({ roomId }: IRoomCache, reconnectionToken: string): Promise<string | undefined> {
  return answerOf(matchMaker.remoteRoomCall<TableRoom>(roomId, "bannedHolderOf", [reconnectionToken]));
}

/** False while the table's match is not over. */
export function retireTable({ roomId }: IRoomCache): Promise<boolean> {
  return answerOf(matchMaker.remoteRoomCall<TableRoom>(roomId, "retire", []));
}

export async function removePlayer({ roomId }: IRoomCache, playerId: string): Promise<void> {
  await answerOf(matchMaker.remoteRoomCall<TableRoom>(roomId, "remove", [playerId]));
}

export async function stopForTime({ roomId }: IRoomCache): Promise<void> {
  await answerOf(matchMaker.remoteRoomCall<TableRoom>(roomId, "stopForTime", []));
}
