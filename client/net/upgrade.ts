import { underBase } from "../browser/site.ts";

/** True once for each change of build in a tab, so that a stale cache or a half-upgraded cluster makes no loop. */
function isFirstTry(change: string): boolean {
  const key = `nyumba.upgrade ${change}`;
  try {
    if (sessionStorage.getItem(key)) return false;
    sessionStorage.setItem(key, "tried");
    return true;
  } catch {
    // With storage blocked, a reloaded page would know neither its guest nor that it had tried.
    return false;
  }
}

/** The entry script's name holds a hash of the whole client. */
function buildOf(page: Document): string | null | undefined {
  return page.querySelector("script[type=module]")?.getAttribute("src");
}

async function servedBuild(): Promise<string | null | undefined> {
  try {
    const response = await fetch(underBase("/"), { cache: "no-cache" });
    return response.ok ? buildOf(new DOMParser().parseFromString(await response.text(), "text/html")) : undefined;
  } catch {
    return undefined;
  }
}

/** Reloads the page if the server now gives out another client. The address and the guest's token lead back to the seat. */
export async function reloadIfUpgraded(): Promise<void> {
  const [running, served] = [buildOf(document), await servedBuild()];
  if (served && served !== running && isFirstTry(`${running} ${served}`)) location.reload();
}
