import { fileURLToPath } from "node:url";

export const CLIENT_DIR = fileURLToPath(new URL("../../dist/client", import.meta.url));
export const BUILT_SERVER = fileURLToPath(new URL("../../dist/server/main.js", import.meta.url));
/** As deep in `dist` as the module that looks for the page. */
export const BUNDLED_SERVER = fileURLToPath(new URL("../../dist/bundled/server/main.js", import.meta.url));
export const RELEASE_FIXTURES = fileURLToPath(new URL("../fixtures/releases", import.meta.url));
