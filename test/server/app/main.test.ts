import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readSettings } from "../../../server/platform/settings.ts";
import { enter, leaveAll, startTable } from "../../support/players.ts";
import { runNyumba, spawnServer } from "../../support/process.ts";
import { startProxy } from "../../support/proxy.ts";
import { scratchFolder } from "../../support/server.ts";

test("settings have their defaults, a flag wins over its variable, and case and spaces do not matter", () => {
  expect(readSettings({}, { HOST: "" })).toMatchObject({
    port: 2567,
    host: undefined,
    dataDir: "./data",
    trustProxy: 0,
    limits: "on",
  });
  expect(readSettings({ port: "81" }, { PORT: "80", LIMITS: " OFF\r" })).toMatchObject({ port: 81, limits: "off" });
});

test.each([
  ["cards", "/cards"],
  [" /cards/ ", "/cards"],
  ["//school/year-5//cards", "/school/year-5/cards"],
  ["/", ""],
])("BASE_PATH %j is %j", (typed, basePath) => {
  expect(readSettings({}, { BASE_PATH: typed })).toMatchObject({ basePath });
});

test.each([
  [{ PORT: "http" }, 'PORT (--port) must be a whole number from 0 to 65535, not "http".'],
  [{ PORT: "65536" }, "PORT"],
  [{ TRUST_PROXY: "-1" }, "TRUST_PROXY"],
  [{ LIMITS: "maybe" }, "LIMITS (--limits) must be one of on, off"],
  [{ BASE_PATH: "https://example.org/cards" }, "BASE_PATH (--base-path) must be only the path of the address"],
  [{ BASE_PATH: "/my cards" }, "must be a path of ASCII letters, digits and - _ . ~"],
  [{ BASE_PATH: "/cards?x" }, "must be a path of ASCII letters"],
  [{ BASE_PATH: "/a/../b" }, 'must be a path without "." or ".."'],
  [{ STRANGERS: "no" }, "STRANGERS (--strangers) must be one of on, off"],
  [{ CONTACT_URL: "javascript:alert(1)" }, "CONTACT_URL"],
  [{ CONTACT_URL: "http://example.org" }, "CONTACT_URL"],
  [{ CONTACT_URL: "host@example.org" }, "mailto:host@example.org"],
  [{ PUBLIC_ADDRESS: "https://example.org" }, "PUBLIC_ADDRESS"],
])("%j is refused by name", (env, message) => {
  expect(() => readSettings({}, env)).toThrow(message);
});

test("a port in use, an unknown flag and a folder that cannot be used each get a plain message", async () => {
  const folder = scratchFolder();
  const { port } = await spawnServer(folder);
  writeFileSync(join(folder, "file"), "");
  const local = ["--host", "127.0.0.1"];
  const runs = [
    [[...local, "--port", `${port}`, "--data-dir", folder], `Port ${port} is in use. If Nyumba is running`],
    [["--prot", "1"], "Unknown option '--prot'"],
    [[...local, "--port", "0", "--data-dir", join(folder, "file")], "(DATA_DIR)"],
  ];
  for (const [args, message] of runs) {
    const { code, output } = await runNyumba(args).exited;
    expect([code, output]).toEqual([1, expect.stringContaining(message)]);
    expect(output).not.toMatch(/^\s+at /m);
  }
});

test("SIGTERM tells the players, and the process is gone within 5 s although one socket is dead", async () => {
  const server = await spawnServer(scratchFolder());
  const [mina] = await startTable(server, "numba", 2);
  const proxy = await startProxy(server.port);
  await enter(proxy, "joinById", mina.code, { watch: true });
  proxy.blackHole();
  const exited = server.kill("SIGTERM");
  await expect.poll(() => server.child.exitCode, { timeout: 5000 }).toBe(0);
  expect((await exited).output).not.toContain('"level":50');
  expect(await mina.until(() => mina.closeCode)).toBe(4001);
  expect(mina.received("restarting")).toEqual([{ message: expect.stringContaining("restarting") }]);
  await leaveAll();
  proxy.close();
});
