import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The programs that some suites need, with the commands they go by and their Debian packages. */
export const PROGRAMS = {
  chromium: {
    // The shell is Chromium without its windows, toolbars and profile services, which cost a sixth of a test's CPU.
    commands: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    debianPackage: "chromium-headless-shell",
    suite: "test/browser",
  },
  firefox: { commands: ["firefox-esr", "firefox"], debianPackage: "firefox-esr", suite: "test/browser/engines" },
  webkit: { commands: ["WebKitWebDriver"], debianPackage: "webkit2gtk-driver", suite: "test/browser/engines" },
  xvfb: { commands: ["xvfb-run"], debianPackage: "xvfb xauth", suite: "test/browser/engines" },
  postgres: {
    commands: ["postgres"],
    debianPackage: "postgresql",
    suite: "test/cluster, and test/server on it,",
  },
  redis: { commands: ["redis-server", "valkey-server"], debianPackage: "redis-server", suite: "test/cluster" },
  nginx: { commands: ["nginx"], debianPackage: "nginx", suite: "test/cluster" },
  caddy: { commands: ["caddy"], debianPackage: "caddy", suite: "test/browser/hosting, and test/cluster/deploy," },
};

/** Debian keeps servers off an ordinary user's PATH. */
function debianFolders() {
  const root = "/usr/lib/postgresql";
  const versions = existsSync(root) ? readdirSync(root).sort((a, b) => Number(b) - Number(a)) : [];
  return ["/usr/sbin", ...versions.map((version) => join(root, version, "bin"))];
}

function findOnPath(commands) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), ...debianFolders()];
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
}

function installFromDebian(debianPackage) {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  console.log(`Installing Debian's ${debianPackage}...`);
  const options = {
    stdio: ["ignore", "ignore", "inherit"],
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  };
  spawnSync("apt-get", ["update"], options);
  spawnSync("apt-get", ["install", "--yes", "--no-install-recommends", ...debianPackage.split(" ")], options);
}

/** In one go, since each call of apt fetches its lists and runs its triggers anew. */
export function installMissing(programs, install = installFromDebian) {
  const missing = programs.filter(({ commands }) => !findOnPath(commands));
  if (missing.length > 0) install(missing.map(({ debianPackage }) => debianPackage).join(" "));
}

/** The program's path, or undefined if its suite has to be skipped. Under CI that is an error. */
export function provideProgram({ commands, debianPackage, suite }, install = installFromDebian) {
  if (!findOnPath(commands)) install(debianPackage);
  const path = findOnPath(commands);
  if (path) return path;
  const advice = `${suite} needs ${commands[0]} on PATH. To install it: sudo apt-get install ${debianPackage}`;
  if (process.env.CI === "true") throw new Error(advice);
  console.warn(`Skipping: ${advice}`);
  return undefined;
}
