import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/setup.js";
import { runProgram } from "../support/process.ts";
import { scratchFolder } from "../support/server.ts";

const enginesOf = (folder) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8")).engines;

/** Runs the script of `npm start` in a fresh clone, on a Node that gives this version. No npm is on its PATH. */
function startOn(version) {
  const clone = scratchFolder();
  for (const name of ["scripts", "package.json", "package-lock.json"]) {
    cpSync(join(ROOT, name), join(clone, name), { recursive: true });
  }
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "${version}" })`;
  return runProgram(process.execPath, ["--import", pretend, "scripts/start.js"], { cwd: clone, env: { PATH: clone } })
    .exited;
}

test("the package asks for the same versions of Node as Vite does", () => {
  expect(enginesOf(".").node).toBe(enginesOf("node_modules/vite").node);
});

test.each(["18.20.8", "20.18.3", "21.7.3", "22.11.0"])(
  "on Node %s, npm start says which Node it needs, and installs nothing",
  async (version) => {
    const { code, output } = await startOn(version);
    expect(code).toBe(1);
    expect(output).toContain(`needs Node 22.12 or later, or Node 20 from 20.19 on, and this is Node ${version}.`);
    expect(output).not.toContain("Installing");
  },
);

test.each([...enginesOf(".").node.match(/[\d.]+/g), "23.0.0"])("on Node %s it goes on to install", async (version) => {
  expect((await startOn(version)).output).toBe("Installing dependencies...\n");
});
