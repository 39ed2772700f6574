import { underBase } from "../browser/site.ts";

/**
 * Fills the browser's cache with what every table needs, one file at a time.
 * `import()` would also run Phaser while someone is typing, and a browser remembers an import that failed.
 */
export async function prefetchTable(): Promise<void> {
  const addresses = document.querySelector<HTMLMetaElement>("meta[name=prefetch]")?.content.split(" ") ?? [];
  try {
    for (const address of addresses) await (await fetch(underBase(address), { priority: "low" })).arrayBuffer();
  } catch {
    // The table asks again when it opens, and says so if that fails too.
  }
}
