import { randomBytes, randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "../../shared/codes.ts";
import { isRudeCode } from "../../shared/rude-codes.ts";

/** 128 bits, so that it cannot be guessed. */
export function newId(): string {
  return randomBytes(16).toString("hex");
}

export function newSecret(): string {
  return randomBytes(32).toString("hex");
}

export function newCode(): string {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
  return isRudeCode(code) ? newCode() : code;
}

export function isId(text: string): boolean {
  return /^[0-9a-f]{32}$/.test(text);
}
