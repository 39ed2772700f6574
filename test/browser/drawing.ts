/** A quarter of a phone's pixels, with all of its motion. test/browser/{stage,phones}.test.ts look at the rest. */
export function coarse(device) {
  return { ...device, deviceScaleFactor: 1 };
}

/**
 * A device that draws as little as it can, since drawing without a GPU is most of what a long test costs. Each game
 * is also played once with its motion.
 */
export function still(device) {
  return { ...coarse(device), reducedMotion: "reduce" };
}
