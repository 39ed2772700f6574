/**
 * A device that draws as little as it can, since drawing without a GPU is most of what a long test costs. Each game
 * is also played once with its motion.
 */
export function still(device) {
  return { ...device, deviceScaleFactor: 1, reducedMotion: "reduce" };
}
