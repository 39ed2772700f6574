import { createRequire } from "node:module";
import { OperatorError } from "./errors.ts";

/** The pinned packages that Colyseus's own load too, by the package that loads them. */
const SHARED = {
  "@colyseus/core": ["@colyseus/schema", "msgpackr"],
  "@colyseus/ws-transport": ["@colyseus/core", "ws"],
  "@colyseus/redis-presence": ["@colyseus/core"],
};

/**
 * Where a newer version was installed first, npm gives us our pinned one and leaves Colyseus the other. Our guards
 * would then sit on a copy that nothing uses.
 */
export function requireSingleCopies(from: string = import.meta.url): void {
  const ours = createRequire(from);
  for (const [user, names] of Object.entries(SHARED)) {
    const theirs = createRequire(ours.resolve(user));
    const doubled = names.find((name) => theirs.resolve(name) !== ours.resolve(name));
    if (!doubled) continue;
    throw new OperatorError(
      `${user} has another copy of ${doubled} than Nyumba's. Run "npm dedupe", or install Nyumba in an empty folder.`,
    );
  }
}
