import type { Rolldown } from "vite";

export type Bundle = Rolldown.OutputBundle;
export type Chunk = Rolldown.OutputChunk;

export function chunksOf(bundle: Bundle): Chunk[] {
  return Object.values(bundle).filter((file) => file.type === "chunk");
}

/** The names of `roots` and of all that they import, with styles and pictures. `follows` picks among lazy imports. */
export function filesFor(
  bundle: Bundle,
  roots: readonly Chunk[],
  follows = (_lazy: Chunk): boolean => false,
): string[] {
  const chunks = chunksOf(bundle);
  // A set's loop also visits what is added to it on the way.
  const reached = new Set(roots);
  for (const { imports, dynamicImports } of reached) {
    for (const chunk of chunks) {
      if (imports.includes(chunk.fileName) || (dynamicImports.includes(chunk.fileName) && follows(chunk)))
        reached.add(chunk);
    }
  }
  const names = [...reached].flatMap(({ fileName, viteMetadata }) => [
    fileName,
    ...(viteMetadata?.importedCss ?? []),
    ...(viteMetadata?.importedAssets ?? []),
  ]);
  return [...new Set(names)];
}

export function homeFiles(bundle: Bundle): string[] {
  return filesFor(
    bundle,
    chunksOf(bundle).filter(({ isEntry }) => isEntry),
  );
}

export function contentOf(bundle: Bundle, name: string): string | Uint8Array {
  const file = bundle[name];
  if (!file) throw new Error(`The build has no file ${name}`);
  return file.type === "chunk" ? file.code : file.source;
}
