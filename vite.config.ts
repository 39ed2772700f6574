import { defineConfig } from "vite";

const server = `http://localhost:${process.env.PORT ?? 2567}`;

export default defineConfig({
  root: "client",
  // Phaser alone is 1.5 MB before compression. It is loaded only for a table.
  build: { outDir: "../dist/client", emptyOutDir: true, chunkSizeWarningLimit: 2000, assetsInlineLimit: 0 },
  server: {
    proxy: {
      "^/(api|matchmake)/": server,
      "^/[^/]+/[^/]+\\?sessionId=": { target: server, ws: true },
    },
  },
});
