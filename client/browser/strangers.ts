import { computed } from "@preact/signals";
import { siteSettings } from "./site.ts";
import { storedSignal } from "./stored-signal.ts";

/** The parents' setting for this device, whoever plays on it. */
export const avoidsStrangers = storedSignal("avoidsStrangers", false, (stored) => typeof stored === "boolean");

/** While true, the page offers only private tables, private tournaments and solo play, and the server gives it no more. */
export const hidesStrangers = computed(() => siteSettings.strangers === "off" || avoidsStrangers.value);
