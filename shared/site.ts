/** What the host has set that the page must know before it paints. The server writes it into the page's head. */
export interface SiteSettings {
  /** Such as "/cards", or "" at the root. */
  readonly basePath: string;
  readonly strangers: "on" | "off";
  readonly contactUrl?: string | undefined;
  /** 0 keeps for ever, here and in `guestDays`. */
  readonly matchDays: number;
  readonly guestDays: number;
}

/** With the value `off`, a request is answered as if the server had strangers turned off. */
export const STRANGERS_HEADER = "Nyumba-Strangers";

export const DEFAULT_SITE: SiteSettings = { basePath: "", strangers: "on", matchDays: 90, guestDays: 365 };
