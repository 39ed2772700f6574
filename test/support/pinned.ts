import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/setup.js";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const { dependencies, devDependencies } = readJson(ROOT, "package.json");

/** The packages of which we use more than they document. */
export const PINNED = [
  "@colyseus/core",
  "@colyseus/redis-presence",
  "@colyseus/schema",
  "@colyseus/sdk",
  "@colyseus/ws-transport",
  "msgpackr",
  "ws",
];

export function pinnedVersionOf(name) {
  return dependencies[name] ?? devDependencies[name];
}

/** The version of each copy that npm has installed in the folder. */
export function versionsIn(folder, name) {
  return Object.entries(readJson(folder, "node_modules", ".package-lock.json").packages)
    .filter(([path]) => path.endsWith(`node_modules/${name}`))
    .map(([, { version }]) => version);
}
