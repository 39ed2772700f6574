import { de } from "./de/ladder.ts";
import { en } from "./en/ladder.ts";
import { es } from "./es/ladder.ts";
import { fr } from "./fr/ladder.ts";
import { ja } from "./ja/ladder.ts";
import { localised } from "./language.ts";

/** The ladder's page, end card and part of a profile. None of them is in the home page's script. */
export const ladderText = localised({ en, ja, es, fr, de });
