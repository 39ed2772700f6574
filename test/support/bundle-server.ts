// Tests start some hundred servers, and Node spends most of a start on finding and linking a thousand modules. So they
// start the built server rolled into a few files. test/package and the fuzz run it as it is shipped.
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { BUILT_SERVER, BUNDLED_SERVER } from "./paths.ts";

/** Native code, which cannot be bundled. All but the first are optional. */
const NATIVE = ["@photostructure/sqlite", "msgpackr-extract", "pg-native", "bufferutil", "utf-8-validate"];

/** Each new build deletes the bundle. */
export async function bundleServerIfMissing() {
  if (existsSync(BUNDLED_SERVER)) return;
  const { build } = await import("vite");
  await build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true, external: NATIVE },
    build: {
      ssr: BUILT_SERVER,
      outDir: dirname(BUNDLED_SERVER),
      rolldownOptions: { output: { chunkFileNames: "[name]-[hash].js", keepNames: true } },
    },
  });
}
