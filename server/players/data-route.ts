import { pipeline } from "node:stream/promises";
import { Router } from "express";
import type { Store } from "../platform/db/store.ts";
import { RequestError } from "../platform/errors.ts";
import { addressOf, tokenOf } from "../platform/http/requests.ts";
import type { Limits } from "../platform/limits.ts";
import { type GuestRows, guestData } from "./guest-data.ts";
import { signIn } from "./guests.ts";

/** A download counts towards its caller's limit once, and once more for each whole part of this length. */
const CHARACTERS_PER_POINT = 100_000;

export function guestDataRoute(store: Store, limits: Limits, sources: readonly GuestRows[]): Router {
  /** The guests whose download this node is sending. Its length, and so its cost, is known only at its end. */
  const underWay = new Set<string>();

  return Router().get("/api/me/data", async (request, response) => {
    const { id } = await signIn(store, tokenOf(request));
    const address = addressOf(request);
    await limits.spend("downloads", address);
    if (underWay.has(id)) throw new RequestError(429, "too-many", "Your data is being sent. Wait until it has come.");
    underWay.add(id);
    let length = 0;
    try {
      await pipeline(async function* () {
        for await (const piece of guestData(store.db, sources, id)) {
          length += piece.length;
          yield piece;
        }
      }, response.attachment("nyumba.json"));
    } catch (error) {
      // The caller has gone, which is no fault.
      if (Object(error).code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
    } finally {
      underWay.delete(id);
      // It is the next download that this refuses.
      await limits.spend("downloads", address, Math.floor(length / CHARACTERS_PER_POINT)).catch(() => {});
    }
  });
}
