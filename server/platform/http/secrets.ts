import { createHash, timingSafeEqual } from "node:crypto";

/** Takes as long wherever the two differ. Digests are compared, so that the length is kept secret too. */
export function isSameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}
