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

  function read(): T {
    try {
      const stored = JSON.parse(window[area].getItem(key) ?? "");
      return isValid(stored) ? stored : initial;
    } catch {
      return initial;
    }
  }

  const value = signal(read());
  effect(() => {
    const json = JSON.stringify(value.value);
    try {
      if (json === undefined) window[area].removeItem(key);
      else window[area].setItem(key, json);
    } catch {
      // It is then kept only for as long as the page is open.
    }
  });
  window.addEventListener("storage", (event) => {
    if (event.key === key) value.value = read();
  });
  return value;
}
