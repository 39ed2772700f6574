import { computed, type Signal, signal } from "@preact/signals";
import { at } from "../../shared/lists.ts";
import { CAT_NAMES, tidyName } from "../../shared/names.ts";
import { FACES, type Face, type Guest, type Me } from "../../shared/table.ts";
import { storedSignal } from "../browser/stored-signal.ts";
import { api, asApiError } from "./api.ts";

export interface Identity extends Guest {
  readonly token: string;
}

function isIdentity(stored: unknown): boolean {
  const { id, name, face, token } = Object(stored);
  return [id, name, token].every((field) => typeof field === "string") && FACES.includes(face);
}

const ofBrowser = storedSignal<Identity | undefined>("guest", undefined, isIdentity);
/** Lets two people play in two windows of one browser. */
const ofTab = storedSignal<Identity | undefined>("guest", undefined, isIdentity, "sessionStorage");

function slot(): Signal<Identity | undefined> {
  return ofTab.value ? ofTab : ofBrowser;
}

export const guest = computed(() => slot().value);

function anyOf<T>(choices: readonly T[]): T {
  return at(choices, Math.floor(Math.random() * choices.length));
}

export const suggestedName = anyOf(CAT_NAMES);
const suggestedFace = anyOf(FACES);
/** What has been typed or picked but not yet saved. */
export const draft = signal<{ readonly name?: string; readonly face?: Face }>({});
export const shownName = computed(() => draft.value.name ?? guest.value?.name ?? suggestedName);
export const shownFace = computed(() => draft.value.face ?? guest.value?.face ?? suggestedFace);

export function isUnknownToken(error: unknown): boolean {
  return asApiError(error).code === "bad-token";
}

/** Saves the draft, and makes a guest if there is none. */
export async function saveGuest(): Promise<Identity> {
  const known = guest.value;
  const body = { name: tidyName(shownName.value) || (known?.name ?? suggestedName), face: shownFace.value };
  if (!known) return keep(await api<Identity>("POST", "/api/guests", { body }));
  if (known.name === body.name && known.face === body.face) return known;
  try {
    return keep({ ...known, ...(await api<Guest>("PATCH", "/api/me", { body, token: known.token })) });
  } catch (error) {
    if (isUnknownToken(error)) return renewGuest();
    throw error;
  }
}

/** For when the server no longer knows the token: the same name and face, as a new guest. */
export async function renewGuest(): Promise<Identity> {
  const body = { name: tidyName(shownName.value) || suggestedName, face: shownFace.value };
  return keep(await api<Identity>("POST", "/api/guests", { body }));
}

export async function becomeAnotherGuest(): Promise<void> {
  ofTab.value = await api<Identity>("POST", "/api/guests", { body: {} });
}

export function fetchMe(token: string): Promise<Me> {
  return api<Me>("GET", "/api/me", { token });
}

export function adoptGuest({ id, name, face }: Guest, token: string): void {
  ofTab.value = undefined;
  keep({ id, name, face, token });
}

export async function deleteGuest(): Promise<void> {
  await api("DELETE", "/api/me", { token: guest.value?.token }).catch((error: unknown) => {
    if (!isUnknownToken(error)) throw error;
  });
  slot().value = undefined;
  draft.value = {};
}

/** The token is in the fragment, which browsers send to no server. */
export function transferLink({ token }: Identity): string {
  return `${location.origin}/#guest=${token}`;
}

export function tokenInAddress(): string | undefined {
  return /^#guest=([0-9a-f]+)/.exec(location.hash)?.[1];
}

function keep(identity: Identity): Identity {
  slot().value = identity;
  draft.value = {};
  return identity;
}
