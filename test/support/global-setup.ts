import { buildIfStale } from "../../scripts/setup.js";
import { bundleServerIfMissing } from "./bundle-server.ts";
import { installMissing, PROGRAMS, provideProgram } from "./programs.ts";

/** The programs that each suite of vitest.config.ts needs. */
const NEEDED = { quick: ["chromium", "postgres"], slow: Object.keys(PROGRAMS), "slow-isolated": ["postgres"] };

export default async function setup(suite) {
  // Vitest sets this to "test", which would give the page a development build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = "production";
  buildIfStale();
  await bundleServerIfMissing();
  process.env.NODE_ENV = NODE_ENV;
  const needed = NEEDED[suite.name] ?? [];
  installMissing(needed.map((program) => PROGRAMS[program]));
  for (const program of needed) suite.provide(program, provideProgram(PROGRAMS[program]));
}
