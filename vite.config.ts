import { defineConfig } from "vite";
import { budgets } from "./scripts/vite/budgets.ts";
import { precompress } from "./scripts/vite/precompress.ts";
import { prefetchList } from "./scripts/vite/prefetch-list.ts";

const server = `http://localhost:${process.env.PORT ?? 2567}`;

export default defineConfig({
  root: "client",
  // One build serves any BASE_PATH: see server/app/http/pages.ts.
  base: "./",
  plugins: [
    prefetchList(["net/sdk.ts", "table/screens/index.ts"]),
    budgets({ homeScriptKb: 120, firstGameKb: 800 }),
    precompress(),
  ],
  build: {
    outDir: "../dist/client",
    emptyOutDir: true,
    // client/public/browser-check.js turns older ones away.
    target: ["safari16.4", "ios16.4", "chrome111", "edge111", "firefox121"],
    // Phaser alone is 1.5 MB before compression. It is loaded only for a table.
    chunkSizeWarningLimit: 2000,
    assetsInlineLimit: 0,
  },
  server: {
    proxy: {
      "^/(api|matchmake)/": server,
      "^/[^/]+/[^/]+\\?sessionId=": { target: server, ws: true },
    },
  },
});
