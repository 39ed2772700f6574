import { createCipheriv, createHash } from "node:crypto";
import { expect, test } from "vitest";
import { range } from "../../shared/lists.ts";
import { createRandom } from "../../shared/random.ts";
import { deriveSeed, hashSecret } from "../../shared/seed.ts";

const sha256 = (data) => createHash("sha256").update(data).digest();

test("a stream is the ChaCha20 keystream of SHA-256(seed:stream), as another implementation gives it", () => {
  const keystream = createCipheriv("chacha20", sha256("seed:deal"), Buffer.alloc(16)).update(Buffer.alloc(160));
  const random = createRandom("seed", "deal");
  expect(range(40).map(() => random.fraction() * 2 ** 32)).toEqual(
    range(40).map((word) => keystream.readUInt32LE(word * 4)),
  );
});

test("a bound that does not divide 2^32 favours no part of its range", () => {
  const random = createRandom("seed", "bias");
  // A plain remainder would land in the lowest third half of the time.
  const low = range(6000).filter(() => random.below(3 * 2 ** 30) < 2 ** 30);
  expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
});

test("the seed hash is of the secret's bytes, and the seed of the secret and salts joined by colons", () => {
  const secret = "ab".repeat(32);
  expect(hashSecret(secret)).toBe(sha256(Buffer.from(secret, "hex")).toString("hex"));
  expect(deriveSeed(secret, ["", "0f"])).toBe(sha256(`${secret}::0f`).toString("hex"));
});
