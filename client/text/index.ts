import { de } from "./de/pages.ts";
import { en } from "./en/pages.ts";
import { es } from "./es/pages.ts";
import { fr } from "./fr/pages.ts";
import { ja } from "./ja/pages.ts";
import { localised } from "./language.ts";

/** Everything that the pages say. Each game has its own text beside its scene. */
export const text = localised({ en, ja, es, fr, de });
