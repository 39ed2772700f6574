// Values that no honest client sends, and small changes that spoil an honest one.
import fc from "fast-check";
import { range } from "../../shared/lists.ts";

/** Four times in five, the usual. */
export const mostly = (usual, other) => fc.oneof({ weight: 4, arbitrary: usual }, other);

/** Each means something to JavaScript, to Colyseus or to a refusal. */
export const magicWord = fc.constantFrom(
  ...["__proto__", "constructor", "prototype", "toString", "valueOf", "hasOwnProperty", "length", "then"],
  ...["*", "", "0", "-1", "null", "undefined", "code"],
);

const FRAGMENTS = [
  ...["<script>alert(1)</script>", '"><img src=x onerror=alert(1)>', "</head>", "&amp;", "{{7*7}}", "$&", "%s%n"],
  ...["'; DROP TABLE guests; --", "' OR '1'='1", "$1", "?", "\\", "%", "%00", "../"],
  ...["\0", "\r\n", "\t", "\u001b[2J", "\u009b", "\u202e", "\u2028", "\ufeff", "\u200b", "\u200d", "\u00ad", "\u3164"],
  ...["\ud83d", "\udc00", "\uffff", "\u{10ffff}", "\u0308", "\u0301".repeat(5), "\ufdfa", "👩‍👩‍👧‍👦", "İ", "ß"],
  ...["Mina", "e", " ", "7", "さくら", "\u1100", "\u1161"],
];
const fragment = fc.constantFrom(...FRAGMENTS);

export const text = fc.oneof(
  { weight: 4, arbitrary: fc.string({ unit: fragment, minLength: 1, maxLength: 4 }) },
  { weight: 2, arbitrary: magicWord },
  fc.string({ unit: "grapheme", maxLength: 22 }),
  fc.string({ unit: "binary" }),
  fc.tuple(fragment, fc.constantFrom(20, 21, 65, 170, 1000)).map(([unit, count]) => unit.repeat(count)),
);

export const number = fc.oneof(
  fc.integer({ min: -2, max: 9 }),
  fc.constantFrom(-0, 0.5, 5e-324, 255, 256, 65_536, 2 ** 31, -(2 ** 31), 2 ** 32, 2 ** 53 - 1, 1 - 2 ** 53, 2 ** 53),
  fc.constantFrom(1e308, -1e308, Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY),
);

/** Unlike an assignment, this makes `__proto__` a key like any other. */
const objectOf = Object.fromEntries;

const nested = fc
  .tuple(fc.constantFrom(3, 40, 500), fc.constantFrom("[]", "a", "__proto__"))
  .map(([depth, key]) => range(depth).reduce((inner) => (key === "[]" ? [inner] : objectOf([[key, inner]])), 1));

const scalar = fc.oneof(text, number, fc.constantFrom(null, undefined, true, false, 1n, -(2n ** 63n), new Date(0)));

export const junk = fc.oneof(
  { weight: 5, arbitrary: scalar },
  fc.array(scalar, { maxLength: 3 }),
  fc.array(fc.tuple(magicWord, scalar), { maxLength: 3 }).map(objectOf),
  nested,
);

export const mutation = fc.record({
  place: fc.nat(),
  how: fc.constantFrom("replace", "replace", "nudge", "nudge", "remove", "add", "wrap"),
  key: magicWord,
  junk,
  number,
  text,
});

/** Mostly none or one, since an input that is wrong in two places gets only as far as the first check. */
export const mutations = fc.oneof(
  { weight: 6, arbitrary: fc.constant([]) },
  { weight: 3, arbitrary: fc.tuple(mutation) },
  fc.tuple(mutation, mutation),
);

const isContainer = (value) => Array.isArray(value) || (value && Object.getPrototypeOf(value) === Object.prototype);

function changed(value, { how, key, junk, number, text }) {
  if (how === "wrap") return [value];
  if (how === "nudge" && typeof value === "number") return number;
  if (how === "nudge" && typeof value === "string") return text;
  if (how === "add" && typeof value === "string") return value + text;
  if (how === "add" && Array.isArray(value)) return [...value, value[0]];
  if (how === "add" && isContainer(value)) return objectOf([...Object.entries(value), [key, junk]]);
  return junk;
}

/** A copy with one part changed. `place` is read digit by digit, to choose a field at each depth or to stop there. */
function mutateOnce(value, change) {
  const entries = isContainer(value) ? Object.entries(value) : [];
  const choices = 2 * entries.length + 1;
  const [index, place] = [(change.place % choices) >> 1, Math.floor(change.place / choices)];
  if (index === entries.length || change.place === 0) return changed(value, change);
  const [key, inner] = entries[index];
  const isRemoved = change.how === "remove" && (!isContainer(inner) || place % 2 === 0);
  const kept = isRemoved
    ? entries.toSpliced(index, 1)
    : entries.with(index, [key, mutateOnce(inner, { ...change, place })]);
  return Array.isArray(value) ? kept.map(([, item]) => item) : objectOf(kept);
}

export function mutate(value, changes) {
  return changes.reduce(mutateOnce, value);
}

export function sometimesSpoiled(values) {
  return fc.tuple(values, mutations).map(([value, changes]) => mutate(value, changes));
}

/** JSON.stringify would turn the worst numbers into null. */
export function toJson(value) {
  if (Array.isArray(value)) return `[${value.map(toJson)}]`;
  if (isContainer(value))
    return `{${Object.entries(value).map(([key, item]) => `${JSON.stringify(key)}:${toJson(item)}`)}}`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value === "number" || typeof value === "bigint") return String(value).replace("Infinity", "1e999");
  return JSON.stringify(value) ?? "null";
}
