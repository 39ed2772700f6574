import { localised } from "../../text/language.ts";
import { de } from "./text/de.ts";
import { en } from "./text/en.ts";
import { es } from "./text/es.ts";
import { fr } from "./text/fr.ts";
import { ja } from "./text/ja.ts";

export const text = localised({ en, ja, es, fr, de });
