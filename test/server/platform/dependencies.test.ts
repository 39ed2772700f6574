import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../../scripts/setup.js";
import { requireSingleCopies } from "../../../server/platform/single-copies.ts";
import { PINNED, pinnedVersionOf, versionsIn } from "../../support/pinned.ts";
import { scratchFolder } from "../../support/server.ts";

test.each(PINNED)("%s is pinned to the one copy that these tests run on", (name) => {
  expect(versionsIn(ROOT, name)).toEqual([pinnedVersionOf(name)]);
});

test.each([
  ["@colyseus/ws-transport", "ws"],
  ["@colyseus/core", "msgpackr"],
])("an install in which %s has another copy of %s is refused, with the way to mend it", (user, doubled) => {
  const folder = scratchFolder();
  const install = (path) => {
    mkdirSync(join(folder, "node_modules", path), { recursive: true });
    writeFileSync(join(folder, "node_modules", path, "index.js"), "");
  };
  const startFrom = (path) => () => requireSingleCopies(join(folder, "node_modules", path, "index.js"));
  PINNED.forEach(install);
  install(`doubled/node_modules/${doubled}`);
  expect(startFrom("single")).not.toThrow();
  expect(startFrom("doubled")).toThrow(`${user} has another copy of ${doubled} than Nyumba's. Run "npm dedupe"`);
});

test("Colyseus cannot find @pm2/io, which it would load, and which swallows unhandled rejections", () => {
  const fromColyseus = createRequire(createRequire(import.meta.url).resolve("@colyseus/core"));
  expect(() => fromColyseus.resolve("@pm2/io")).toThrow("Cannot find module");
});
