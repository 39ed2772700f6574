import { randomBytes } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { budgets } from "../../scripts/vite/budgets.ts";
import { scratchFolder } from "../support/server.ts";

/** Random, so that gzip leaves about `kb` of it. */
const ballast = (kb) => `console.log("${randomBytes(kb * 1000).toString("base64")}");`;

/** Builds a small client with parts of the given weights, against budgets of 20 and 60 KB. */
function buildWith({ home = 10, engine = 20, art = 20 }) {
  const root = scratchFolder();
  const files = {
    "index.html": '<script type="module" src="./main.js"></script>',
    "main.js": 'import "./home.js"; import("./games/snap/table.js"); import("./games/war/table.js");',
    "home.js": ballast(home),
    "engine.js": ballast(engine),
    "games/snap/table.js": `import "../../engine.js"; ${ballast(20)}`,
    "games/war/table.js": 'import "../../engine.js"; import art from "./art.png"; console.log(art);',
    "games/war/art.png": randomBytes(art * 1000),
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return build({
    root,
    configFile: false,
    logLevel: "silent",
    plugins: [budgets({ homeScriptKb: 20, firstGameKb: 60 })],
  });
}

test("a build passes when each game fits, though the games together would not", async () => {
  await expect(buildWith({})).resolves.toHaveProperty("output");
});

test.each([
  [{ home: 22, engine: 1 }, /The home page's script is 2\d KB gzipped, over its budget of 20 KB/],
  [{ engine: 35, art: 5 }, /A first game of snap is 6\d KB gzipped, over its budget of 60 KB/],
  [{ art: 35 }, /A first game of war is 6\d KB gzipped, over its budget of 60 KB/],
])("a build with %o fails", async (weights, message) => {
  await expect(buildWith(weights)).rejects.toThrow(message);
});
