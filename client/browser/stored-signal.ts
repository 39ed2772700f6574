import { effect, type Signal, signal } from "@preact/signals";
import { siteSettings } from "./site.ts";

export type StorageArea = "localStorage" | "sessionStorage";

/**
 * A value that outlives the page: in `localStorage` for the whole browser, or in `sessionStorage` for one tab.
 * Where storage is blocked, or holds something that `isValid` rejects, it starts from `initial`.
 */
export function storedSignal<T>(
  name: string,
  initial: T,
  isValid: (stored: unknown) => boolean,
  area: StorageArea = "localStorage",
): Signal<T> {
  // Two servers may share an origin, and neither knows the other's guests.
  const key = `nyumba${siteSettings.basePath}.${name}`;

  function read(): T | undefined {
    try {
      const stored = JSON.parse(window[area].getItem(key) ?? "");
      return isValid(stored) ? stored : undefined;
    } catch {
      return undefined;
    }
  }

  const found = read();
  const value = signal(found ?? initial);
  // A tab hears of another's writes late. If it wrote back what it had read, it could undo a newer one.
  let lastKnown = JSON.stringify(found);
  effect(() => {
    const json = JSON.stringify(value.value);
    if (json === lastKnown) return;
    lastKnown = json;
    try {
      if (json === undefined) window[area].removeItem(key);
      else window[area].setItem(key, json);
    } catch {
      // It is then kept only for as long as the page is open.
    }
  });
  window.addEventListener("storage", (event) => {
    if (event.key !== key) return;
    const heard = read() ?? initial;
    lastKnown = JSON.stringify(heard);
    value.value = heard;
  });
  return value;
}
