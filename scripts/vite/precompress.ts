import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";
import { PRECOMPRESSED } from "../../server/app/http/assets.ts";
import { contentOf } from "./chunks.ts";

/** The highest quality takes seconds for Phaser alone, and `npm start` waits for the build. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Writes a .br and a .gz beside each asset, so that the server never spends a game's time on compressing. */
export function precompress(): Plugin {
  return {
    name: "nyumba:precompress",
    async writeBundle({ dir = "" }, bundle) {
      const compress = async (name: string): Promise<void> => {
        const content = contentOf(bundle, name);
        await writeFile(join(dir, `${name}.br`), await promisify(brotliCompress)(content, BROTLI));
        await writeFile(join(dir, `${name}.gz`), await promisify(gzip)(content));
      };
      await Promise.all(
        Object.keys(bundle)
          .filter((name) => PRECOMPRESSED.test(name))
          .map(compress),
      );
    },
  };
}
