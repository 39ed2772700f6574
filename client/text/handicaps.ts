import { de } from "./de/handicaps.ts";
import { en } from "./en/handicaps.ts";
import { es } from "./es/handicaps.ts";
import { fr } from "./fr/handicaps.ts";
import { ja } from "./ja/handicaps.ts";
import { localised } from "./language.ts";

/** What is said of the seats' delays, and of skipping a match that only bots are left in. */
export const handicaps = localised({ en, ja, es, fr, de });
