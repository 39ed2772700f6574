import { buildIfStale } from "../../scripts/setup.js";
import { PROGRAMS, provideProgram } from "./programs.ts";

export default function setup({ provide }) {
  // Vitest sets this to "test", which would give the page a development build.
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = "production";
  buildIfStale();
  process.env.NODE_ENV = NODE_ENV;
  for (const [name, program] of Object.entries(PROGRAMS)) provide(name, provideProgram(program));
}
