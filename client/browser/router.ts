import { batch, signal } from "@preact/signals";
import { formatLink, type Link, readAddress } from "../../shared/links.ts";
import { siteSettings, underBase } from "./site.ts";

function addressBar(): string {
  return location.pathname.slice(siteSettings.basePath.length) + location.search + location.hash;
}

export function linkInAddressBar(): Link {
  return readAddress(addressBar()) ?? { route: "/", id: "" };
}

function tidyPath(): string {
  const { route, id } = linkInAddressBar();
  return formatLink({ route, id });
}

/** Without whatever a chat app left on it. */
export const path = signal(tidyPath());

/** The same with its query, for a page that follows that. */
export const currentLink = signal(linkInAddressBar());

function followAddressBar(): void {
  batch(() => {
    path.value = tidyPath();
    currentLink.value = linkInAddressBar();
  });
}

window.addEventListener("popstate", followAddressBar);

export function goTo(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (to !== addressBar()) history[how](null, "", underBase(to));
  followAddressBar();
}

export function tablePath(code: string, watch = false): string {
  return formatLink({ route: "/t/:code", id: code, watch });
}

export function reviewPath(matchId: string): string {
  return formatLink({ route: "/m/:id", id: matchId, review: true });
}

export function drillPath(kind: Link["kind"]): string {
  return formatLink({ route: "/drill", id: "", kind });
}

export function screenPath(code: string): string {
  return formatLink({ route: "/t/:code/screen", id: code });
}

export function tournamentPath(code: string, watch = false): string {
  return formatLink({ route: "/tournament/:code", id: code, watch });
}

export function tournamentScreenPath(code: string): string {
  return formatLink({ route: "/tournament/:code/screen", id: code });
}
