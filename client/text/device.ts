import { de } from "./de/device.ts";
import { en } from "./en/device.ts";
import { es } from "./es/device.ts";
import { fr } from "./fr/device.ts";
import { ja } from "./ja/device.ts";
import { localised } from "./language.ts";

/** What is said where several people play on one device. Each is named, since "you" could be any of them. */
export const deviceText = localised({ en, ja, es, fr, de });
