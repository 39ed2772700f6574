// For each of the host's routes, a request that succeeds.
import { openExistingStore } from "../../server/app/cli/database.ts";
import { noticeSchema, playerChangesSchema, wordSchema } from "../../server/moderation/admin-routes.ts";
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

/** Undefined for any other route. The player is a new one, so that no other test meets what is done to them. */
export async function adminExample({ server, settings }, route) {
  if (!route.includes(" /api/admin/")) return undefined;
  const { id } = await newGuest(server, "Rudy");
  if (route.includes("/flags/")) {
    const store = await openExistingStore(settings);
    await store.commit((db) => raiseFlag(db, id, "too-quick")).finally(() => store.close());
  }
  if (route.includes("/words/")) await asHost(server, "PUT", `/words/${WORD}`, { list: "forbidden" });
  return { token: ADMIN_TOKEN, parts: { id, word: WORD }, ...BODIES[route] };
}

/** A word that the fuzz has forbidden may be in a name that a later test needs. */
export async function removeHostsWords(server) {
  const words = Object.values(await asHost(server, "GET", "/words")).flat();
  for (const word of words) await asHost(server, "DELETE", `/words/${encodeURIComponent(word)}`);
}
