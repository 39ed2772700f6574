import { chacha20 } from "@noble/ciphers/chacha.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { at } from "./lists.ts";

export interface Random {
  /** A whole number from 0 to `bound` - 1, each equally likely. */
  below(bound: number): number;
  /** At least 0 and less than 1. */
  fraction(): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

const WORD_VALUES = 2 ** 32;
const BLOCK_BYTES = 64;

/** The ChaCha20 keystream of SHA-256(`seed:stream`). Seeing some of it tells nothing about the rest. */
function keystreamWords(seed: string, stream: string): () => number {
  // Most actions draw nothing, so the key is derived on first use.
  let key: Uint8Array | undefined;
  let block: DataView | undefined;
  let position = 0;
  return () => {
    const offset = position % BLOCK_BYTES;
    if (block === undefined || offset === 0) {
      key ??= sha256(utf8ToBytes(`${seed}:${stream}`));
      const bytes = chacha20(key, new Uint8Array(12), new Uint8Array(BLOCK_BYTES), undefined, position / BLOCK_BYTES);
      block = new DataView(bytes.buffer, bytes.byteOffset);
    }
    position += 4;
    return block.getUint32(offset, true);
  };
}

/** Streams of one seed are independent, so each action has its own and no generator state is ever stored. */
export function createRandom(seed: string, stream: string): Random {
  const nextWord = keystreamWords(seed, stream);

  function below(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1) throw new RangeError(`Cannot draw a number below ${bound}`);
    // Words past the last whole multiple of the bound would favour small numbers.
    const limit = WORD_VALUES - (WORD_VALUES % bound);
    let word = nextWord();
    while (word >= limit) word = nextWord();
    return word % bound;
  }

  function shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = below(last + 1);
      [shuffled[last], shuffled[other]] = [at(shuffled, other), at(shuffled, last)];
    }
    return shuffled;
  }

  return {
    below,
    shuffle,
    fraction: () => nextWord() / WORD_VALUES,
    pick: (items) => at(items, below(items.length)),
  };
}
