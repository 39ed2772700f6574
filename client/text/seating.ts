import { de } from "./de/seating.ts";
import { en } from "./en/seating.ts";
import { es } from "./es/seating.ts";
import { fr } from "./fr/seating.ts";
import { ja } from "./ja/seating.ts";
import { localised } from "./language.ts";

/** What is said as people leave a table, are removed or stood in for, and come back. */
export const seating = localised({ en, ja, es, fr, de });
