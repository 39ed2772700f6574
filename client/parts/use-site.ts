import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isLoopback, type NetworkAddresses, type NoAddressReason } from "../../shared/network.ts";
import { pollWhileInView } from "../browser/poll.ts";
import { chosenOrigin } from "../browser/preferences.ts";
import { underBase } from "../browser/site.ts";
import { api } from "../net/api.ts";

/** A laptop may join the Wi-Fi while its invitation is open. */
const ASK_EVERY_MS = 10_000;

export interface Site {
  /** What a link for another device starts with, the base included. */
  readonly root: string;
  /** The server's addresses, if `root` is one of them rather than the page's own. */
  readonly choices: readonly string[];
  /** Why no other device can use `root`. */
  readonly problem: NoAddressReason | undefined;
}

const addresses = signal<NetworkAddresses>({ origins: [] });

/** Also called as the page starts, so that no link is shown and then replaced. A failure leaves the last answer. */
export async function findNetworkAddresses(): Promise<void> {
  if (!isLoopback(location)) return;
  addresses.value = await api<NetworkAddresses>("GET", "/api/network").catch(() => addresses.peek());
}

/** Where other devices find this site: where this page did, unless that is localhost. */
export function useSite(): Site {
  useEffect(() => pollWhileInView(findNetworkAddresses, ASK_EVERY_MS), []);
  const { origins, reason } = addresses.value;
  const withBase = (origin: string): string => origin + underBase("");
  const choices = origins.map(withBase);
  const root = choices.find((each) => each === chosenOrigin.value) ?? choices[0] ?? withBase(location.origin);
  return { root, choices, problem: reason };
}

/** As short as it can be typed. A browser that is given no scheme finds it out. */
export function withoutScheme(link: string): string {
  return link.replace(/^https?:\/\//, "");
}
