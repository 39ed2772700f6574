import type { Back, Face } from "../../../shared/games/fruit-ninja/cards.ts";

export type ArtName = Face["kind"] | Back | "unknown" | "blade";

const FILES = import.meta.glob<string>(["../../art/fruit/*.svg", "./art/*.svg"], {
  eager: true,
  query: "?raw",
  import: "default",
});

/** SVG sources by name: "banana-steal.svg" is "steal", and "back-red.svg" is "red". */
export const ART: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(FILES).map(([path, svg]) => [path.replace(/^.*[/-]|\.svg$/g, ""), svg]),
);

/** For the DOM, from the sources that the scene has already loaded. */
export function artUrl(name: ArtName): string {
  return `data:image/svg+xml,${encodeURIComponent(ART[name] ?? "")}`;
}
