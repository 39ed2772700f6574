// A build of its own, so that players download none of it.
import { defineConfig } from "vite";
import { precompress } from "../../scripts/vite/precompress.ts";

export default defineConfig({
  base: "./",
  plugins: [precompress()],
  build: { outDir: "../../dist/client/admin", emptyOutDir: true, assetsInlineLimit: 0 },
});
