// WebSocket frames as a server sends them: whole and unmasked (RFC 6455, section 5.2). `ws` makes two buffers and two
// stream writes for each, which is much of what a move costs.

const FINAL = 0x80;
export const OPCODES = { binary: 0x2, ping: 0x9 } as const;

/** Copies the payload, so its buffer may be used again. */
export function appendFrame(bytes: number[], opcode: number, payload: ArrayLike<number>): void {
  const { length } = payload;
  bytes.push(FINAL | opcode);
  if (length < 126) bytes.push(length);
  else if (length < 2 ** 16) bytes.push(126, length >>> 8, length & 0xff);
  else bytes.push(127, 0, 0, 0, 0, ...[24, 16, 8, 0].map((shift) => (length >>> shift) & 0xff));
  for (let index = 0; index < length; index++) bytes.push(payload[index] ?? 0);
}
