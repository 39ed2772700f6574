#!/usr/bin/env node
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import { OperatorError } from "./errors.ts";
import { startServer } from "./server.ts";
import { readSettings, SETTINGS, type Settings } from "./settings.ts";

/** Every action is already committed, so leaving without a goodbye loses nothing. */
const STOP_WITHIN_MS = 4000;

function usage(): string {
  const lines = SETTINGS.map(
    ({ flag, variable, description }) => `  --${flag.padEnd(16)}${variable.padEnd(16)}${description}`,
  );
  return ["Usage: nyumba [options]", "", "Each option is also an environment variable.", ...lines].join("\n");
}

function readFlags(): Record<string, unknown> {
  const options = Object.fromEntries(SETTINGS.map(({ flag }) => [flag, { type: "string" as const }]));
  try {
    return parseArgs({ options: { ...options, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    throw new OperatorError(`${Object(error).message}\n\n${usage()}`);
  }
}

function addressesToOpen(host: string | undefined, port: number): string[] {
  if (host && host !== "0.0.0.0" && host !== "::") return [`http://${host.includes(":") ? `[${host}]` : host}:${port}`];
  const onNetwork = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port}  (from other devices on your network)`);
  return [`http://localhost:${port}`, ...onNetwork];
}

async function serve(settings: Settings): Promise<void> {
  const server = await startServer(settings);
  const stop = (): void => {
    setTimeout(() => process.exit(0), STOP_WITHIN_MS);
    void server.stop().finally(() => process.exit(0));
  };
  // A terminal and npm may each pass on the same Ctrl-C.
  const stopping = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  void stopping.then(stop);
  console.log(["Nyumba is ready. Open", ...addressesToOpen(settings.host, server.port)].join("\n  "));
}

try {
  const flags = readFlags();
  if (flags.help) console.log(usage());
  else await serve(readSettings(flags, process.env));
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
