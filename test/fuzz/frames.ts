// Bytes on a WebSocket, below the SDK.
import { Protocol, Room } from "@colyseus/sdk";
import fc from "fast-check";
import { range } from "../../shared/lists.ts";
import { junk, magicWord, mostly, sometimesSpoiled, text } from "./junk.ts";
import { message } from "./valid.ts";

const byte = fc.nat(255);
const bytes = (maxLength) => fc.array(byte, { maxLength });
const flat = (parts) => parts.flat(Infinity);
const sequence = (...parts) => fc.tuple(...parts).map(flat);
const shortString = (word) => [0xa0 + word.length, ...Buffer.from(word)];

const encoder = new Room("");

/** What the SDK would put on the wire. */
function frameOf({ type, payload }) {
  const frame = [];
  encoder.connection = { isOpen: true, send: (data) => frame.push(...data) };
  encoder.send(type, payload);
  return frame;
}

/** msgpackr reads these as undefined, a BigInt, bundled strings, an Error, a label, a pointer, a record, and so on. */
const extension = fc.constantFrom(0x00, 0x42, 0x62, 0x65, 0x69, 0x70, 0x72, 0x73, 0x74, 0x78, 0xff, 0x01);

/** MessagePack by its grammar, with lengths that lie and every extension. */
const { packed } = fc.letrec((tie) => ({
  packed: fc.oneof(
    { maxDepth: 3 },
    sequence(byte),
    magicWord.map(shortString),
    sequence(
      fc.integer({ min: 0xc4, max: 0xdf }),
      fc.constantFrom([0xff, 0xff, 0xff, 0xff], [1, 0, 0, 0], []),
      bytes(4),
    ),
    fc.array(tie("packed"), { maxLength: 3 }).map((items) => flat([0x90 + items.length, items])),
    sequence(fc.constant(0x81), tie("packed"), tie("packed")),
    sequence(fc.constant(0xd4), extension, byte, tie("packed"), tie("packed")),
    sequence(fc.constant(0xd6), extension, fc.constantFrom([0, 0, 0, 1], [0xff, 0xff, 0xff, 0xf0]), tie("packed")),
    fc.tuple(fc.constantFrom([0x91], [0x81, 0], [0xd4, 0x73, 0]), fc.nat(1300)).map(([opening, depth]) => {
      return flat([range(depth).map(() => opening), 1]);
    }),
  ),
}));

/** Each list holds the one before it twice, by pointer, so that a few hundred bytes stand for a billion items. */
export function doublingList(depth) {
  const label = (id) => [0xd6, 0x69, 0, 0, 0, id];
  const pointer = (id) => [0xd6, 0x70, 0, 0, 0, id];
  return range(depth).reduce((inner, id) => flat([label(id + 1), 0x92, inner, pointer(id)]), [...label(0), 0x91, 1]);
}

/** An Error or a RegExp is built from the text of its first item. */
const expanding = fc
  .constantFrom([], [0xd4, 0x65, 0, 0x91], [0xd4, 0x78, 0, 0x91])
  .map((head) => [...head, ...doublingList(40)]);

/** Colyseus keeps the top three bits for flags. */
const protocolByte = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...Object.values(Protocol)) },
  fc.tuple(fc.constantFrom(...Object.values(Protocol)), fc.nat(7)).map(([code, flags]) => code | (flags << 5)),
  byte,
);

const frameOfKind = (kind, content) => ({ kind, hex: Buffer.from(content).toString("hex") });

export function frame(game) {
  const honest = message(game).map(frameOf);
  const spoiled = message(game).chain(({ type, payload }) =>
    sometimesSpoiled(fc.constant(payload)).map((changed) => frameOf({ type, payload: changed })),
  );
  const type = fc.oneof(magicWord, fc.constantFrom("*", "move", "configure")).map(shortString);
  const head = fc.constantFrom([Protocol.ROOM_DATA], [Protocol.ROOM_DATA_BYTES], [Protocol.ROOM_REQUEST, 1]);
  const binary = fc.oneof(
    spoiled,
    fc.tuple(honest, fc.nat()).map(([whole, cut]) => whole.slice(0, cut % whole.length)),
    fc.tuple(honest, fc.nat(), byte).map(([whole, place, other]) => whole.with(place % whole.length, other)),
    fc.tuple(honest, protocolByte).map(([whole, code]) => whole.with(0, code)),
    sequence(protocolByte, fc.oneof(bytes(8), packed)),
    { weight: 3, arbitrary: sequence(head, type, mostly(packed, expanding)) },
    fc.tuple(magicWord, junk).map(([word, payload]) => frameOf({ type: word, payload })),
  );
  const of = (kind, data) => data.map((content) => frameOfKind(kind, content));
  return fc.oneof(
    { weight: 16, arbitrary: of("binary", binary) },
    of("text", fc.oneof(text, binary)),
    of("binary", fc.constant([])),
    of("ping", bytes(8)),
    of("pong", bytes(8)),
    of("unframed", bytes(12)),
  );
}

export const ACKNOWLEDGEMENT = frameOfKind("binary", [Protocol.JOIN_ROOM]);
export const START = frameOfKind("binary", frameOf({ type: "start" }));
