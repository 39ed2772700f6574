// What this device knows of its guest: the server's last word, and over it any changes that the server has yet to
// hear. Both are stored, so they outlast a reload and show in every tab. guest-sync.ts does the talking.
import { batch, computed, type Signal, signal } from "@preact/signals";
import { FACES } from "../../shared/faces.ts";
import { formatLink } from "../../shared/links.ts";
import { at } from "../../shared/lists.ts";
import { CAT_NAMES } from "../../shared/names.ts";
import type { Guest, GuestChoices } from "../../shared/table.ts";
import { type StorageArea, storedSignal } from "../browser/stored-signal.ts";
import type { ApiError } from "./api.ts";

export interface Identity extends Guest {
  readonly token: string;
  /** Missing until this device has heard it from the server. */
  readonly sheltered?: boolean;
  /** The ids of those whom the guest has blocked. */
  readonly blocked?: readonly string[] | undefined;
}

export interface GuestSlot {
  readonly identity: Signal<Identity | undefined>;
  readonly unsaved: Signal<Partial<GuestChoices>>;
}

export function isIdentity(stored: unknown): boolean {
  const { id, name, face, token, blocked = [] } = Object(stored);
  return (
    [id, name, token].every((field) => typeof field === "string") && FACES.includes(face) && Array.isArray(blocked)
  );
}

function areChoices(stored: unknown): boolean {
  const { name = "", face = FACES[0], sheltered = false } = Object(stored);
  return stored instanceof Object && typeof name === "string" && FACES.includes(face) && typeof sheltered === "boolean";
}

function slotIn(area: StorageArea): GuestSlot {
  return {
    identity: storedSignal<Identity | undefined>("guest", undefined, isIdentity, area),
    unsaved: storedSignal("unsaved", {}, areChoices, area),
  };
}

export const ofBrowser = slotIn("localStorage");
/** Lets two people play in two windows of one browser. */
export const ofTab = slotIn("sessionStorage");
export const slot = computed(() => (ofTab.identity.value ? ofTab : ofBrowser));

export const guest = computed(() => slot.value.identity.value);

function anyOf<T>(choices: readonly T[]): T {
  return at(choices, Math.floor(Math.random() * choices.length));
}

const suggestedName = anyOf(CAT_NAMES);
const suggestedFace = anyOf(FACES);
/** The parents' setting as this device last had it. It holds for the next guest here, made or adopted. */
export const wasSheltered = storedSignal("sheltered", false, (stored) => typeof stored === "boolean");

const choices = computed(() => ({ ...guest.value, ...slot.value.unsaved.value }));
export const shownName = computed(() => choices.value.name ?? suggestedName);
export const shownFace = computed(() => choices.value.face ?? suggestedFace);
/** For parents: no emotes, and strangers under made-up names. */
export const isSheltered = computed(() => choices.value.sheltered ?? wasSheltered.value);

/** As one string, so that an answer from the server that says the same again changes nothing. */
const blockedIds = computed(() => guest.value?.blocked?.join() ?? "");

export function isBlocked(playerId: string): boolean {
  return playerId !== "" && blockedIds.value.includes(playerId);
}

/** Changes whenever the page would show someone under another name. */
export const disguises = computed(() => `${isSheltered.value} ${blockedIds.value}`);

/** The name last given, if the server would not have it. The guest goes on under the one before. */
export const refusedName = signal<{ readonly name: string; readonly why: ApiError } | undefined>(undefined);

/** The name of a guest that the server turned out not to know, until the player has been told. */
export const lostGuestName = storedSignal<string | undefined>(
  "lostGuest",
  undefined,
  (stored) => typeof stored === "string",
);

/** Shown at once. The server hears of it at the next `syncGuest` or join. */
export function changeGuest(changes: Partial<GuestChoices>): void {
  const { unsaved } = slot.value;
  unsaved.value = { ...unsaved.value, ...changes };
  wasSheltered.value = isSheltered.value;
}

export function emptySlot({ identity, unsaved }: GuestSlot): void {
  batch(() => {
    identity.value = undefined;
    unsaved.value = {};
    refusedName.value = undefined;
  });
}

export function transferPath({ token }: Identity): string {
  return formatLink({ route: "/", id: "", token });
}
