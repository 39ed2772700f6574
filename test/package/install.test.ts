import { execFile } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { binOf, ROOT } from "../../scripts/setup.js";
import { PINNED, pinnedVersionOf, versionsIn } from "../support/pinned.ts";
import { runProgram, serving } from "../support/process.ts";
import { scratchFolder } from "../support/server.ts";

const INSTALL_MS = 300_000;
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
// Neither the test runner's mode nor the npm that started it may reach a user's install.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NODE_ENV|VITEST.*|npm_(package|lifecycle)_.*)$/.test(name)),
);

async function run(cwd, command, ...args) {
  return (await promisify(execFile)(command, args, { cwd, env })).stdout.trim();
}

/** Nyumba goes into an empty folder, as the manual says, and then the SDK for the manual's program. */
async function install(...source) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), "{}");
  for (const words of [source, [`@colyseus/sdk@${pinnedVersionOf("@colyseus/sdk")}`]]) {
    await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...words);
  }
  for (const name of PINNED) expect(versionsIn(folder, name), name).toEqual([pinnedVersionOf(name)]);
  return folder;
}

/** Serves from the installed command, fetches the page with all that it names, and runs the manual's program. */
async function expectToPlay(folder, game) {
  expect(await run(folder, "npx", "nyumba", "--version")).toBe(version);
  const command = join(folder, "node_modules", ".bin", "nyumba");
  const { url } = await serving(runProgram(command, ["--port", "0", "--host", "127.0.0.1"], { cwd: folder }));

  const page = await (await fetch(url)).text();
  const paths = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path);
  expect(paths).toContainEqual(expect.stringMatching(/\.js$/));
  for (const path of paths) expect((await fetch(`${url}${path}`)).status, path).toBe(200);

  const [, program] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs", "programs.md"), "utf8"));
  writeFileSync(join(folder, "play.mjs"), program);
  expect(await run(folder, process.execPath, "play.mjs", url, game)).toMatch(/^.+ won\.$/);
  expect(existsSync(join(folder, "data", "nyumba.sqlite"))).toBe(true);
}

test("the packed file holds only what runs, and installed in an empty folder it serves a game and typed rules", {
  timeout: INSTALL_MS,
}, async () => {
  const shelf = scratchFolder();
  const [{ filename, files }] = JSON.parse(await run(ROOT, "npm", "pack", "--json", "--pack-destination", shelf));
  const needed = /^(package\.json|README\.md|LICENSE|dist\/(client\/.*|server\/.*\.js|shared\/.*\.(js|d\.ts)))$/;
  expect(files.filter(({ path }) => !needed.test(path))).toEqual([]);

  const folder = await install(join(shelf, filename));
  expect(await run(folder, "npx", "nyumba", "--help")).toContain("--data-dir");
  await expectToPlay(folder, "numba");

  writeFileSync(
    join(folder, "typed.mts"),
    `import { createRandom, numba } from "nyumba/rules";
    numba.createBot("hard", createRandom("seed", "bot"));
    // @ts-expect-error There is no such level.
    numba.createBot("unbeatable", createRandom("seed", "bot"));`,
  );
  const check = [binOf("typescript", "tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.mts"];
  expect(await run(folder, process.execPath, ...check)).toBe("");
});

test("an install from a git URL builds itself and serves a game", { timeout: INSTALL_MS }, async () => {
  const repository = scratchFolder();
  const sources = ["client", "server", "shared", "scripts", "vite.config.ts", ".gitignore"];
  for (const name of [...sources, "package.json", "package-lock.json", "tsconfig.json", "tsconfig.build.json"]) {
    cpSync(join(ROOT, name), join(repository, name), { recursive: true });
  }
  await run(repository, "git", "init");
  await run(repository, "git", "add", ".");
  await run(repository, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "All");
  await expectToPlay(await install("--allow-git=root", `git+${pathToFileURL(repository)}`), "fruit-ninja");
});
