import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { type Bundle, type Chunk, chunksOf, contentOf, filesFor, homeFiles } from "./chunks.ts";

/** Gzipped, because browsers do not accept brotli over plain http. */
export interface Budgets {
  readonly homeScriptKb: number;
  readonly firstGameKb: number;
}

function gameOf({ facadeModuleId }: Chunk): string | undefined {
  return /\/games\/([^/]+)\//.exec(facadeModuleId ?? "")?.[1];
}

/** An upper bound: all that the page could ever load, except what only another game does. */
function firstGameFiles(bundle: Bundle, game: string): string[] {
  const entries = chunksOf(bundle).filter(({ isEntry }) => isEntry);
  return ["index.html", ...filesFor(bundle, entries, (lazy) => (gameOf(lazy) ?? game) === game)];
}

/** Fails the build when the home page's script, or everything for any one game, is too heavy. */
export function budgets({ homeScriptKb, firstGameKb }: Budgets): Plugin {
  return {
    name: "nyumba:budgets",
    writeBundle(_options, bundle) {
      const sizes = new Map(Object.keys(bundle).map((name) => [name, gzipSync(contentOf(bundle, name)).length]));
      const check = (what: string, names: readonly string[], budgetKb: number): void => {
        const kb = Math.ceil(names.reduce((total, name) => total + (sizes.get(name) ?? 0), 0) / 1000);
        if (kb > budgetKb) this.error(`${what} is ${kb} KB gzipped, over its budget of ${budgetKb} KB.`);
        this.info(`${what} is ${kb} KB gzipped, of ${budgetKb} KB.`);
      };
      check(
        "The home page's script",
        homeFiles(bundle).filter((name) => name.endsWith(".js")),
        homeScriptKb,
      );
      for (const game of new Set(chunksOf(bundle).map(gameOf))) {
        if (game) check(`A first game of ${game}`, firstGameFiles(bundle, game), firstGameKb);
      }
    },
  };
}
