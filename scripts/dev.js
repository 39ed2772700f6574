// Vite serves the page and reloads it on change; it passes the rest to the server, which tsx restarts on change.
import { spawn } from "node:child_process";
import { binOf, installIfMissing, ROOT } from "./setup.js";

installIfMissing();
const children = [
  [binOf("tsx"), "watch", "--clear-screen=false", "server/main.ts"],
  [binOf("vite"), "--clearScreen", "false"],
].map((args) => spawn(process.execPath, args, { cwd: ROOT, stdio: ["ignore", "inherit", "inherit"] }));

function stop() {
  for (const child of children) child.kill();
}

for (const child of children) child.on("exit", stop);
process.on("SIGINT", stop).on("SIGTERM", stop);
