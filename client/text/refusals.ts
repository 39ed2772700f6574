import { de } from "./de/refusals.ts";
import { en } from "./en/refusals.ts";
import { es } from "./es/refusals.ts";
import { fr } from "./fr/refusals.ts";
import { ja } from "./ja/refusals.ts";
import { localised } from "./language.ts";

export const refusals = localised({ en, ja, es, fr, de });

function lookUp(words: Readonly<Record<string, string>>, key: unknown): string | undefined {
  return typeof key === "string" && Object.hasOwn(words, key) ? words[key] : undefined;
}

/** Takes any code and reason, because the server may be newer than this page. */
export function whyRefused({ code, reason }: { readonly code: string; readonly reason?: unknown }): string {
  return lookUp(refusals.reasons, reason) ?? lookUp(refusals.codes, code) ?? refusals.codes["server-error"];
}
