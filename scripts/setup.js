// Plain JavaScript, because this runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
const BUILD_INPUTS = [
  "client",
  "scripts/vite",
  "server",
  "shared",
  "package-lock.json",
  "tsconfig.json",
  "tsconfig.build.json",
  "vite.config.ts",
];
const BUILD_STAMP = join(ROOT, "dist", ".built-from");

/** @param {string} command @param {string[]} args @param {boolean} [shell] */
function run(command, args, shell = false) {
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: "inherit", shell });
  if (status !== 0) process.exit(status ?? 1);
}

/** The script behind one of a package's commands. @param {string} name @param {string} [command] */
export function binOf(name, command = name) {
  const folder = join(ROOT, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : bin[command]);
}

/** @param {string} file @returns {Record<string, {version: string, optional?: boolean}>} */
function packagesIn(file) {
  return existsSync(join(ROOT, file)) ? JSON.parse(readFileSync(join(ROOT, file), "utf8")).packages : {};
}

/** npm only warns when `engines` is not met, and the build would then fail with a message that names no cause. */
function refuseOtherNode() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return;
  console.error(
    `Nyumba needs Node 22.12 or later, or Node 20 from 20.19 on, and this is Node ${process.versions.node}. ` +
      "Get a newer one from https://nodejs.org.",
  );
  process.exit(1);
}

export function installIfMissing() {
  refuseOtherNode();
  const installed = packagesIn("node_modules/.package-lock.json");
  const isComplete = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || optional || (installed[path]?.version === version && existsSync(join(ROOT, path))),
  );
  if (isComplete) return;
  console.error("Installing dependencies...");
  // No dependency needs its install script, and our own `prepare` would come back here.
  const flags = ["--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  run("npm", ["ci", ...flags], process.platform === "win32");
}

function hashOfInputs() {
  const hash = createHash("sha256");
  for (const input of BUILD_INPUTS) {
    const path = join(ROOT, input);
    const names = statSync(path).isDirectory() ? readdirSync(path, { recursive: true, encoding: "utf8" }).sort() : [""];
    for (const name of names) {
      if (statSync(join(path, name)).isFile()) hash.update(join(input, name)).update(readFileSync(join(path, name)));
    }
  }
  return hash.digest("hex");
}

export function buildIfStale() {
  const hash = hashOfInputs();
  if (existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, "utf8") === hash) return;
  // Not on stdout, where `npm pack` prints the name of its file.
  console.error("Building...");
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  run(process.execPath, [binOf("typescript", "tsc"), "--project", "tsconfig.build.json"]);
  run(process.execPath, [binOf("vite"), "build", "--logLevel", "warn"]);
  run(process.execPath, [binOf("vite"), "build", "client/admin", "--logLevel", "warn"]);
  writeFileSync(BUILD_STAMP, hash);
}

/** Runs a package's command in this process's place. @param {string} name @param {string[]} args */
export function runBin(name, args) {
  run(process.execPath, [binOf(name), ...args]);
}
