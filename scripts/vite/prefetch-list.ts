import type { Plugin } from "vite";
import { chunksOf, filesFor, homeFiles } from "./chunks.ts";

/** Tells the page the hashed addresses of some lazy modules and of what they need, for client/net/prefetch.ts. */
export function prefetchList(modules: readonly string[]): Plugin {
  return {
    name: "nyumba:prefetch-list",
    transformIndexHtml(_html, { bundle }) {
      if (!bundle) return [];
      const roots = modules.map((module) => {
        const chunk = chunksOf(bundle).find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(module)));
        if (!chunk) throw new Error(`Nothing imports ${module}, so it cannot be prefetched`);
        return chunk;
      });
      const loaded = homeFiles(bundle);
      const addresses = filesFor(bundle, roots)
        .filter((name) => !loaded.includes(name))
        .map((name) => `/${name}`);
      return [{ tag: "meta", attrs: { name: "prefetch", content: addresses.join(" ") }, injectTo: "head" }];
    },
  };
}
