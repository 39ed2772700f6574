// Everything that relies on more than Colyseus documents. Each use has a test that fails if an upgrade changes it.
import { type Client, CloseCode, type Room } from "@colyseus/core";
import { Encoder } from "@colyseus/schema";
import { WebSocket } from "ws";

// Colyseus reads WebSocket.OPEN on every reconnection, and Node 20 has no such global.
Object.assign(globalThis, { WebSocket: Reflect.get(globalThis, "WebSocket") ?? WebSocket });

// Each room keeps two buffers of this size. A table's whole state must fit, with the longest names:
// when Colyseus grows a buffer in the middle of a patch, hands are lost.
Encoder.BUFFER_SIZE = 8 * 1024;

export function socketOf(client: Client): WebSocket {
  if (client.ref instanceof WebSocket) return client.ref;
  throw new TypeError("The transport no longer hands over its ws socket");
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
