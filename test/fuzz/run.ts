import fc from "fast-check";
import { createRandom } from "../../shared/random.ts";

export const SEED = process.env.FUZZ_SEED ?? "1";
/** How many times as many inputs as `npm test` tries. */
export const TIMES = Number(process.env.FUZZ_TIMES ?? 1);
export const TIMEOUT_MS = 60_000 + 3000 * TIMES;

/** Each stream has inputs of its own, which are the same whichever other tests run. */
function settings(stream, runs) {
  return { seed: createRandom(SEED, stream).below(2 ** 31), numRuns: Math.ceil(runs * TIMES), unbiased: true };
}

/** Checks a pure function, and shrinks the input that fails. */
export function fuzz(stream, runs, inputs, check) {
  fc.assert(fc.property(inputs, check), settings(stream, runs));
}

/**
 * A server remembers what it was sent, and may have died of it, so the input that fails is shown as it was.
 * `always` holds inputs that are tried first, whatever the seed.
 */
export function fuzzAsync(stream, runs, inputs, check, always = []) {
  const { numRuns, ...rest } = settings(stream, runs);
  return fc.assert(fc.asyncProperty(inputs, check), {
    ...rest,
    numRuns: numRuns + always.length,
    examples: always.map((input) => [input]),
    // Without this, a server that hangs would fail the test without showing the input.
    timeout: 30_000,
    endOnFailure: true,
  });
}
