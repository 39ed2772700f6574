// Keeps guest.ts and the server in step. A device sends only what was changed on it, and otherwise takes the server's
// word, so one that has been asleep never writes an old name back.
import { batch } from "@preact/signals";
import type { GuestChoices, Me, OwnGuest } from "../../shared/table.ts";
import { pollWhileInView } from "../browser/poll.ts";
import { api, asApiError } from "./api.ts";
import {
  changeGuest,
  emptySlot,
  type GuestSlot,
  guest,
  type Identity,
  isSheltered,
  lostGuestName,
  ofBrowser,
  ofTab,
  refusedName,
  shownFace,
  shownName,
  slot,
  wasSheltered,
} from "./guest.ts";

const SYNC_EVERY_MS = 10_000;

export function isUnknownToken(error: unknown): boolean {
  return asApiError(error).code === "bad-token";
}

/** A request with the guest's token, if there is one. A guest that the server no longer knows is forgotten here too. */
export async function apiAsGuest<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const caller = guest.value;
  try {
    return await api<Answer>(method, path, { token: caller?.token, ...(body && { body }) });
  } catch (error) {
    if (isUnknownToken(error) && caller && caller.token === guest.value?.token) {
      emptySlot(slot.value);
      lostGuestName.value = caller.name;
    }
    throw error;
  }
}

function keep(
  { identity }: GuestSlot,
  { id, name, face, bot, sheltered, blocked }: Omit<Me, "tables">,
  token: string,
): void {
  // A device that parents have sheltered stays so when it meets a guest who is not, and passes the setting on.
  const passesShelterOn = identity.value?.sheltered === undefined && isSheltered.value && !sheltered;
  batch(() => {
    identity.value = { id, name, face, bot, sheltered, blocked, token };
    if (passesShelterOn) changeGuest({ sheltered: true });
    wasSheltered.value = isSheltered.value;
  });
}

function createGuest(choices: Partial<GuestChoices>): Promise<OwnGuest & Identity> {
  return api("POST", "/api/guests", { body: { ...choices, sheltered: isSheltered.value } });
}

/** What has been changed again since it was sent stays unsaved. */
function settle({ unsaved }: GuestSlot, sent: Partial<GuestChoices>): void {
  const answered = new Map(Object.entries(sent));
  unsaved.value = Object.fromEntries(
    Object.entries(unsaved.value).filter(([field, value]) => answered.get(field) !== value),
  );
}

async function sendChanges(): Promise<void> {
  const target = slot.value;
  const known = guest.value;
  const sent = target.unsaved.value;
  try {
    const saved = known
      ? { ...(await apiAsGuest<OwnGuest>("PATCH", "/api/me", sent)), token: known.token }
      : await createGuest({ name: shownName.value, face: shownFace.value });
    if (guest.value?.token !== known?.token) return;
    keep(target, { ...saved, blocked: guest.value?.blocked }, saved.token);
    settle(target, sent);
  } catch (error) {
    const why = asApiError(error);
    const { name } = sent;
    if (name === undefined || !(why.code.startsWith("name-") || why.code === "too-large")) throw why;
    batch(() => {
      if (target.unsaved.value.name === name) refusedName.value = { name, why };
      settle(target, { name });
    });
  }
}

let saving: Promise<void> | undefined;

/** One request at a time, so that changes arrive in order and only one guest is made. */
function save(): Promise<void> {
  saving ??= sendChanges().finally(() => {
    saving = undefined;
  });
  return saving;
}

async function saveChanges(): Promise<void> {
  const isOwed = (): boolean => {
    const { name, face, sheltered } = slot.value.unsaved.value;
    // The parents' setting alone is no reason to make a guest.
    return (name ?? face ?? (guest.value && sheltered)) !== undefined;
  };
  while (isOwed()) await save();
}

/** The guest, who is made if there is none. Changes that cannot be saved just now keep nobody from their seat. */
export async function requireGuest(): Promise<Identity> {
  while (!guest.value) await save();
  await saveChanges().catch((error: unknown) => {
    if (isUnknownToken(error)) throw error;
  });
  return guest.value ?? requireGuest();
}

/** Sends what was changed here, and hears what was changed elsewhere. What fails is left for the next time. */
export async function syncGuest(): Promise<void> {
  try {
    await saveChanges();
    const known = guest.value;
    const me = known && (await apiAsGuest<Me>("GET", "/api/me"));
    // Anything that was saved meanwhile is newer than this answer.
    if (me && guest.value === known) keep(slot.value, me, known.token);
    await saveChanges();
  } catch {
    // The changes are stored, and a page that needs the server says that it cannot be reached.
  }
}

export async function setBlocked(playerId: string, isToBlock: boolean): Promise<void> {
  const { id } = await requireGuest();
  await apiAsGuest(isToBlock ? "PUT" : "DELETE", `/api/me/blocks/${playerId}`);
  const known = guest.value;
  if (known?.id !== id) return;
  const others = known.blocked?.filter((other) => other !== playerId) ?? [];
  slot.value.identity.value = { ...known, blocked: isToBlock ? [...others, playerId].sort() : others };
}

export function keepGuestInSync(): void {
  pollWhileInView(syncGuest, SYNC_EVERY_MS);
}

export async function becomeAnotherGuest(): Promise<void> {
  const another = await createGuest({});
  emptySlot(ofTab);
  keep(ofTab, another, another.token);
}

export function fetchMe(token: string): Promise<Me> {
  return api<Me>("GET", "/api/me", { token });
}

export function adoptGuest(me: Me, token: string): void {
  batch(() => {
    emptySlot(ofTab);
    if (guest.value?.id !== me.id) emptySlot(ofBrowser);
    keep(ofBrowser, me, token);
    lostGuestName.value = undefined;
  });
  void syncGuest();
}

/** A guest whom the server does not know is as good as deleted. */
export async function deleteOnServer(token: string | undefined): Promise<void> {
  await api("DELETE", "/api/me", { token }).catch((error: unknown) => {
    if (!isUnknownToken(error)) throw error;
  });
}

export async function deleteGuest(): Promise<void> {
  const target = slot.value;
  await deleteOnServer(guest.value?.token);
  emptySlot(target);
  lostGuestName.value = undefined;
}
