import { DEFAULT_SITE, type SiteSettings } from "../../shared/site.ts";

const written = globalThis.document?.querySelector<HTMLMetaElement>("meta[name=site]")?.content;

/** The defaults under `npm run dev`, where Vite serves the page. */
export const siteSettings: SiteSettings = written ? JSON.parse(decodeURIComponent(written)) : DEFAULT_SITE;

/**
 * Paths in the client leave the base out. `api`, `goTo`, `Link` and `useSite` put it in, so this is only for an address
 * that goes to the browser some other way.
 */
export function underBase(path: string): string {
  return siteSettings.basePath + path;
}
