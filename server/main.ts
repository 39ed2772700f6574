#!/usr/bin/env node
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { HOST_COMMANDS, isHostCommand } from "./app/cli/host-commands.ts";
import { OperatorError } from "./platform/errors.ts";
import { readSettings, SETTINGS } from "./platform/settings.ts";

const USAGE = [
  "Usage:",
  "  nyumba [options]                 Serve the games",
  "  nyumba verify <file or URL>      Check the record of a finished match",
  "  nyumba backup <file>             Copy the SQLite database, even while it is in use",
  "  nyumba migrate-to <DATABASE_URL> Copy everything from SQLite to an empty PostgreSQL database",
  "  nyumba --help, nyumba --version",
  "",
  "To moderate, with the server running or not:",
  ...Object.values(HOST_COMMANDS)
    .flat()
    .map(([form, purpose]) => `  nyumba ${form.padEnd(26)}${purpose}`),
  "",
  "Each option is also an environment variable:",
  ...SETTINGS.map(({ flag, variable, description }) => `  --${flag.padEnd(16)}${variable.padEnd(16)}${description}`),
].join("\n");

function readArguments(): { values: Record<string, unknown>; positionals: string[] } {
  const options = Object.fromEntries(SETTINGS.map(({ flag }) => [flag, { type: "string" as const }]));
  try {
    return parseArgs({
      options: { ...options, help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } },
      allowPositionals: true,
    });
  } catch (error) {
    throw new OperatorError(`${Object(error).message}\n\n${USAGE}`);
  }
}

/** Returns what to print. Each command is loaded only when asked for. */
async function run(): Promise<string> {
  const { values, positionals } = readArguments();
  const [command, ...words] = positionals;
  if (values.help) return USAGE;
  if (values.version) return createRequire(import.meta.url)("nyumba/package.json").version;
  if (command === "verify") return (await import("./app/cli/verify.ts")).verify(words);
  const settings = readSettings(values, process.env);
  if (command === "backup") return (await import("./app/cli/backup.ts")).backup(words, settings);
  if (command === "migrate-to") return (await import("./app/cli/migrate-to.ts")).migrateTo(words, settings);
  if (command === undefined) return (await import("./app/cli/serve.ts")).serve(settings);
  if (isHostCommand(command)) return (await import("./app/cli/moderate.ts")).moderate(command, words, settings);
  throw new OperatorError(`There is no command ${JSON.stringify(command)}.\n\n${USAGE}`);
}

try {
  console.log(await run());
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
