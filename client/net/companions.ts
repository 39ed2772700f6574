// A companion is a further guest who plays on this device, beside its own. The device holds their tokens, and which of
// them it has brought to which table. Both are stored, so they outlast a reload and are there another evening.
import type { Guest, OwnGuest } from "../../shared/table.ts";
import { storedSignal } from "../browser/stored-signal.ts";
import { api } from "./api.ts";
import { guest, type Identity, isIdentity, isSheltered } from "./guest.ts";
import { deleteOnServer } from "./guest-sync.ts";

const TABLES_KEPT = 20;

/** Oldest first. */
export const companions = storedSignal<readonly Identity[]>(
  "companions",
  [],
  (stored) => Array.isArray(stored) && stored.every(isIdentity),
);

interface Party {
  readonly code: string;
  /** Two windows of one browser may sit at a table as different guests, each with companions of their own. */
  readonly guestId: string | undefined;
  readonly companionIds: readonly string[];
}

const parties = storedSignal<readonly Party[]>(
  "parties",
  [],
  (stored) => Array.isArray(stored) && stored.every((party) => Array.isArray(party?.companionIds)),
);

function partyAt(code: string): Party | undefined {
  return parties.peek().find((party) => party.code === code && party.guestId === guest.peek()?.id);
}

export function companionsAt(code: string): Identity[] {
  const ids = partyAt(code)?.companionIds ?? [];
  return ids.flatMap((id) => companions.peek().filter((companion) => companion.id === id));
}

export function keepCompanionsAt(code: string, seated: readonly Identity[]): void {
  const earlier = partyAt(code);
  const party = { code, guestId: guest.peek()?.id, companionIds: seated.map(({ id }) => id) };
  parties.value = [...parties.peek().filter((other) => other !== earlier), party].slice(-TABLES_KEPT);
}

/** Throws an ApiError if the server will not have the name. */
export async function createCompanion({ name, face }: Pick<Guest, "name" | "face">): Promise<Identity> {
  const body = { name, face, sheltered: isSheltered.value };
  const made = await api<OwnGuest & Identity>("POST", "/api/guests", { body });
  const companion = { id: made.id, name: made.name, face: made.face, token: made.token };
  companions.value = [...companions.value, companion];
  return companion;
}

/** Throws an ApiError if the server will not have the name. */
export async function changeCompanion({ id, token }: Identity, changes: Pick<Guest, "name" | "face">): Promise<void> {
  const { name, face } = await api<OwnGuest>("PATCH", "/api/me", { body: changes, token });
  companions.value = companions.value.map((each) => (each.id === id ? { ...each, name, face } : each));
}

export function forgetCompanion({ id }: Identity): void {
  companions.value = companions.value.filter((other) => other.id !== id);
}

export async function deleteCompanion(companion: Identity): Promise<void> {
  await deleteOnServer(companion.token);
  forgetCompanion(companion);
}
