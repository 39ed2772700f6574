import type { Duplex } from "node:stream";
import type { WebSocket } from "ws";
import { streamOf } from "../platform/colyseus-internals.ts";

/** What may wait for a client beyond the system's own socket buffer. */
export const MAX_BACKLOG_BYTES = 64 * 1024;

/** The first byte of a whole WebSocket frame of each kind (RFC 6455, section 5.2). */
const FIRST_BYTE = { message: 0x82, ping: 0x89 };
const LONGEST_SHORT_BYTES = 125;
const LENGTH_FOLLOWS = 126;

/** The payload is copied, since Colyseus writes each patch over the last. Throws from 64 KiB up. */
function frameOf(kind: keyof typeof FIRST_BYTE, payload: Uint8Array): Buffer {
  const isShort = payload.length <= LONGEST_SHORT_BYTES;
  const headerBytes = isShort ? 2 : 4;
  const frame = Buffer.allocUnsafe(headerBytes + payload.length);
  frame[0] = FIRST_BYTE[kind];
  frame[1] = isShort ? payload.length : LENGTH_FOLLOWS;
  if (!isShort) frame.writeUInt16BE(payload.length, 2);
  frame.set(payload, headerBytes);
  return frame;
}

/** All that goes to one socket. It makes the frames itself, so that a ping, events and a patch can share one write. */
export class Outbox {
  private readonly stream: Duplex;
  private gathered: Buffer[] | undefined;

  constructor(private readonly socket: WebSocket) {
    this.stream = streamOf(socket);
  }

  send(kind: keyof typeof FIRST_BYTE, payload: Uint8Array): void {
    const frame = frameOf(kind, payload);
    if (this.gathered) this.gathered.push(frame);
    else this.write(frame);
  }

  /** Holds back what is sent until `release`. */
  gather(): void {
    this.gathered = [];
  }

  release(): void {
    const frames = this.gathered;
    this.gathered = undefined;
    if (frames?.length) this.write(Buffer.concat(frames));
  }

  private write(bytes: Buffer): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (this.stream.writableLength + bytes.length > MAX_BACKLOG_BYTES) this.socket.terminate();
    else this.stream.write(bytes);
  }
}
