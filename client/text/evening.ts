import { de } from "./de/evening.ts";
import { en } from "./en/evening.ts";
import { es } from "./es/evening.ts";
import { fr } from "./fr/evening.ts";
import { ja } from "./ja/evening.ts";
import { localised } from "./language.ts";

/** What is said between matches: places, the bench, the next game and the ways to play it. */
export const evening = localised({ en, ja, es, fr, de });
