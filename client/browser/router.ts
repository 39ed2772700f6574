import { signal } from "@preact/signals";
import { formatLink, type Link, readAddress } from "../../shared/links.ts";

export function linkInAddressBar(): Link {
  return readAddress(location.pathname + location.search + location.hash) ?? { route: "/", id: "" };
}

function tidyPath(): string {
  const { route, id } = linkInAddressBar();
  return formatLink({ route, id });
}

/** Without whatever a chat app left on it. */
export const path = signal(tidyPath());

window.addEventListener("popstate", () => {
  path.value = tidyPath();
});

export function goTo(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (to !== location.pathname + location.search + location.hash) history[how](null, "", to);
  path.value = tidyPath();
}

export function tablePath(code: string, watch = false): string {
  return formatLink({ route: "/t/:code", id: code, watch });
}

export function screenPath(code: string): string {
  return formatLink({ route: "/t/:code/screen", id: code });
}
