import { de } from "./de/refusals.ts";
import { en } from "./en/refusals.ts";
import { es } from "./es/refusals.ts";
import { fr } from "./fr/refusals.ts";
import { ja } from "./ja/refusals.ts";
import { localised } from "./language.ts";

export const refusals = localised({ en, ja, es, fr, de });

type Words = Readonly<Record<string, string>>;

function lookUp(words: Words, key: unknown): string | undefined {
  return typeof key === "string" && Object.hasOwn(words, key) ? words[key] : undefined;
}

/** Takes any code and reason, because the server may be newer than this page. */
export function whyRefused(
  { code, reason }: { readonly code: string; readonly reason?: unknown },
  gameReasons: Words = {},
): string {
  return (
    lookUp({ ...refusals.reasons, ...gameReasons }, reason) ??
    lookUp(refusals.codes, code) ??
    refusals.codes["server-error"]
  );
}
