import { signal } from "@preact/signals";

export const path = signal(location.pathname);

window.addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function goTo(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (to !== location.pathname + location.search + location.hash) history[how](null, "", to);
  path.value = location.pathname;
}

export function tablePath(code: string, watch = false): string {
  return `/t/${encodeURIComponent(code)}${watch ? "?watch" : ""}`;
}
