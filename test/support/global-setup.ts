import { buildIfStale } from "../../scripts/setup.js";
import { bundleServerIfMissing } from "./bundle-server.ts";
import { PROGRAMS, provideProgram } from "./programs.ts";

/** The programs that each suite of vitest.config.ts needs. */
const NEEDED = { quick: ["chromium", "postgres"], browser: Object.keys(PROGRAMS), slow: Object.keys(PROGRAMS) };

export default async function setup(suite) {
  // Vitest sets this to "test", which would give the page a development build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = "production";
  buildIfStale();
  await bundleServerIfMissing();
  process.env.NODE_ENV = NODE_ENV;
  for (const program of NEEDED[suite.name] ?? []) suite.provide(program, provideProgram(PROGRAMS[program]));
}
