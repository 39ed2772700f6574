import { de } from "./de/sharing.ts";
import { en } from "./en/sharing.ts";
import { es } from "./es/sharing.ts";
import { fr } from "./fr/sharing.ts";
import { ja } from "./ja/sharing.ts";
import { localised } from "./language.ts";

/** The words of the invitation and of the shared screen. */
export const sharing = localised({ en, ja, es, fr, de });
