import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../../scripts/setup.js";

export const RELEASE = "8aadd89";

/** The released server without its page, built from this repository's history with its own dependencies. It is kept for the next run. */
export function buildRelease() {
  const folder = join(ROOT, "node_modules", ".cache", `nyumba-${RELEASE}`);
  const main = join(folder, "dist", "server", "main.js");
  if (existsSync(main)) return main;
  console.error(`Building ${RELEASE}...`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const run = (command, ...args) => execFileSync(command, args, { cwd: folder, stdio: ["ignore", 2, 2] });
  run("git", "-C", ROOT, "archive", `--output=${join(folder, "source.tar")}`, RELEASE);
  run("tar", "-xf", "source.tar");
  run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error");
  run(process.execPath, "node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json");
  return main;
}
