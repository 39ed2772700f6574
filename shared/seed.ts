import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Shown before the deal, so that the server cannot change its secret after it has seen the salts. */
export function hashSecret(secret: string): string {
  return bytesToHex(sha256(hexToBytes(secret)));
}

/** Salts are in seat order, with "" for a seat that sent none. */
export function deriveSeed(secret: string, salts: readonly string[]): string {
  return bytesToHex(sha256(utf8ToBytes([secret, ...salts].join(":"))));
}
