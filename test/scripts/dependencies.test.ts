import { createRequire } from "node:module";
import { expect, test } from "vitest";

test("Colyseus cannot find @pm2/io, which it would load, and which swallows unhandled rejections", () => {
  const fromColyseus = createRequire(createRequire(import.meta.url).resolve("@colyseus/core"));
  expect(() => fromColyseus.resolve("@pm2/io")).toThrow("Cannot find module");
});
