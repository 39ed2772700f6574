// For each of the host's routes, a request that succeeds.
import { noticeSchema, playerChangesSchema, wordSchema } from "../../server/moderation/admin-routes.ts";
import { openPostgresStore, openStore } from "../../server/platform/db/store.ts";
import { createGuest } from "../../server/players/guests.ts";
import { raiseFlag } from "../../server/ranked/ratings.ts";
import { ADMIN_TOKEN, asHost } from "../support/admin.ts";
import { newGuest } from "../support/server.ts";
import { valid } from "./valid.ts";

const WORD = "wibble";

const BODIES = {
  "PATCH /api/admin/players/:id": { bodies: valid(playerChangesSchema) },
  "PUT /api/admin/words/:word": { bodies: valid(wordSchema), body: '{"list":"allowed"}' },
  "POST /api/admin/notice": { bodies: valid(noticeSchema), body: '{"text":"Hello"}' },
};

/** Before the server starts: a second writer would pause the bystanders' table. Resolves with the guest's id. */
export async function storeFlaggedGuest({ dataDir, databaseUrl }) {
  const store = await (databaseUrl ? openPostgresStore(databaseUrl) : openStore(dataDir));
  const { id } = await createGuest(store, "Rudy", "tabby");
  await store.commit((db) => raiseFlag(db, id, "too-quick")).finally(() => store.close());
  return id;
}

/** Undefined for any other route. The player is a new one, so that no other test meets what is done to them. */
export async function adminExample({ server, flaggedId }, route) {
  if (!route.includes(" /api/admin/")) return undefined;
  const id = route.includes("/flags/") ? flaggedId : (await newGuest(server, "Rudy")).id;
  if (route.includes("/words/")) await asHost(server, "PUT", `/words/${WORD}`, { list: "forbidden" });
  return { token: ADMIN_TOKEN, parts: { id, word: WORD }, ...BODIES[route] };
}

/** A word that the fuzz has forbidden may be in a name that a later test needs. */
export async function removeHostsWords(server) {
  const words = Object.values(await asHost(server, "GET", "/words")).flat();
  for (const word of words) await asHost(server, "DELETE", `/words/${encodeURIComponent(word)}`);
}
