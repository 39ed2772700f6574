import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { installMissing, provideProgram } from "./programs.ts";
import { scratchFolder } from "./server.ts";

const program = { commands: ["needed"], debianPackage: "needed-package", suite: "test/some-suite" };

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("a missing program is installed, and then found on PATH", () => {
  const folder = scratchFolder();
  vi.stubEnv("PATH", folder);
  expect(provideProgram(program, () => writeFileSync(join(folder, "needed"), ""))).toBe(join(folder, "needed"));
});

test("several that are missing are installed in one go", () => {
  const folder = scratchFolder();
  vi.stubEnv("PATH", folder);
  writeFileSync(join(folder, "present"), "");
  const others = ["present", "other"].map((name) => ({ commands: [name], debianPackage: `${name}-package` }));
  const install = vi.fn();
  installMissing([program, ...others], install);
  expect(install.mock.calls).toEqual([["needed-package other-package"]]);
});

test("where it cannot be installed its suite is skipped by name, with the line to install it", () => {
  vi.stubEnv("CI", "");
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  expect(provideProgram(program, () => {})).toBeUndefined();
  expect(warn).toHaveBeenCalledWith(expect.stringMatching(/test\/some-suite.*apt-get install needed-package/));
});

test("under CI that is a failure", () => {
  vi.stubEnv("CI", "true");
  expect(() => provideProgram(program, () => {})).toThrow("apt-get install needed-package");
});
