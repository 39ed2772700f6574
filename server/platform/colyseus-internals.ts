// Everything that relies on more than Colyseus documents. Each use has a test that fails if an upgrade changes it.
import { Socket } from "node:net";
import { type Client, CloseCode, Protocol, type Room } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { addExtension } from "msgpackr";
import { WebSocket } from "ws";

// Colyseus reads WebSocket.OPEN on every reconnection, and Node 20 has no such global.
Object.assign(globalThis, { WebSocket: Reflect.get(globalThis, "WebSocket") ?? WebSocket });

// Each room keeps a buffer of this size for its whole state, which must fit with the longest names: when Colyseus
// grows a buffer while it encodes, hands are lost.
Encoder.BUFFER_SIZE = 8 * 1024;

// With these msgpackr extensions one part of a message can stand for another, so that 400 bytes unfold for minutes.
// The SDK never sends them: they are bundled strings, labels and pointers.
for (const type of [0x62, 0x69, 0x70]) {
  addExtension({
    type,
    unpack: () => {
      throw new Error("A message may not refer to its own parts");
    },
  });
}

export function socketOf(client: Client): WebSocket {
  if (client.ref instanceof WebSocket) return client.ref;
  throw new TypeError("The transport no longer hands over its ws socket");
}

export function streamOf(socket: WebSocket): Socket {
  const stream: unknown = Reflect.get(socket, "_socket");
  if (stream instanceof Socket) return stream;
  throw new TypeError("A ws socket no longer keeps its stream in _socket");
}

/** Every message and patch for a client passes through its `raw`. */
export function divertSends(client: Client, send: (payload: Uint8Array) => void): void {
  client.raw = (payload, _options, onSent): void => {
    send(payload);
    onSent?.();
  };
}

const PATCH_BUFFER = new Uint8Array(64 * 1024);
const STATE_BUFFER = new Uint8Array(64 * 1024).fill(Protocol.ROOM_STATE, 0, 1);
/** By the class of the state that each describes. */
const HANDSHAKES = new Map<unknown, Uint8Array>();

/**
 * Saves each table two buffers of 8 KB, and its own description of the schema. Safe only for a room whose sends are all
 * diverted, and copied at once.
 */
export function shareBuffers(room: Room): void {
  const serializer = Reflect.get(room, "_serializer");
  const { encoder, getFullState } = serializer;
  if (!(encoder instanceof Encoder)) throw new TypeError("A room no longer keeps its encoder in _serializer");
  const stateClass = encoder.state.constructor;
  encoder.sharedBuffer = PATCH_BUFFER;
  serializer.fullEncodeBuffer = STATE_BUFFER;
  serializer.handshakeCache = HANDSHAKES.get(stateClass);
  HANDSHAKES.set(stateClass, serializer.handshake());
  serializer.getFullState = (client: Client): Uint8Array => {
    // What the buffer holds may be another table's.
    serializer.needFullEncode = true;
    return getFullState.call(serializer, client);
  };
}

/** A room that is disconnected would otherwise linger until each unused reservation ran out, and hold up a restart. */
export function cancelReservations(room: Room, isCancelled = (_auth: unknown): boolean => true): void {
  const seats: Record<string, [options: unknown, auth: unknown, isUsed: boolean, isReconnection: boolean]> =
    Reflect.get(room, "_reservedSeats");
  const timers: Record<string, NodeJS.Timeout> = Reflect.get(room, "_reservedSeatTimeouts");
  const unused = Object.entries(seats).filter(
    ([, [, auth, isUsed, isReconnection]]) => !isUsed && !isReconnection && isCancelled(auth),
  );
  // The timer below may then be the one that ends a room which is closing already.
  if (unused.length === 0) return;
  for (const [sessionId] of unused) {
    clearTimeout(timers[sessionId]);
    delete seats[sessionId];
  }
  clearTimeout(Reflect.get(room, "_autoDisposeTimeout"));
  Reflect.set(room, "_autoDisposeTimeout", undefined);
}

/** Colyseus decodes a frame's header outside any try, so a truncated frame would end the process. */
export function guardFrames(room: Room): void {
  const onFrame: (client: Client, frame: Buffer) => void = Reflect.get(room, "_onMessage");
  Reflect.set(room, "_onMessage", (client: Client, frame: Buffer): void => {
    try {
      onFrame.call(room, client, frame);
    } catch {
      client.leave(CloseCode.WITH_ERROR, "That frame is not a message.");
    }
  });
}
