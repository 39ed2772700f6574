import { type Request, Router } from "express";
import * as z from "zod";
import { FACES } from "../../shared/faces.ts";
import type { Me } from "../../shared/table.ts";
import type { Store } from "../platform/db/store.ts";
import { addressOf, bodyOf, tokenOf } from "../platform/http/requests.ts";
import type { Limits } from "../platform/limits.ts";
import { blockedIds } from "./blocks.ts";
import { createGuest, signIn, updateGuest } from "./guests.ts";
import { acceptName, anyFace, madeUpName } from "./names.ts";

export const guestSchema = z.strictObject({
  name: z.string().optional(),
  face: z.enum(FACES).optional(),
  sheltered: z.boolean().optional(),
});

/** Only a new guest can declare itself, so that none leaves a board, or comes onto one, at will. */
export const newGuestSchema = guestSchema.extend({ bot: z.boolean().optional() });

/** What the rest of the server knows of a guest. */
export interface GuestAffairs {
  /** Where they have a match or a tournament to go back to. */
  describe(playerId: string, request: Request): Promise<Pick<Me, "tables" | "tournaments">>;
  /** Puts the guest out wherever they are, and deletes all that is stored about them. */
  delete(playerId: string): Promise<void>;
}

export function guestRoutes(store: Store, limits: Limits, affairs: GuestAffairs): Router {
  return Router()
    .post("/api/guests", async (request, response) => {
      const { name = madeUpName(), face = anyFace(), ...others } = bodyOf(request, newGuestSchema);
      const accepted = acceptName(name);
      await limits.spend("guests", addressOf(request));
      response.json(await createGuest(store, accepted, face, others));
    })
    .get("/api/me", async (request, response) => {
      const guest = await signIn(store, tokenOf(request));
      const [places, blocked] = await Promise.all([
        affairs.describe(guest.id, request),
        blockedIds(store.db, guest.id),
      ]);
      response.json({ ...guest, ...places, blocked: blocked.length > 0 ? blocked : undefined } satisfies Me);
    })
    .patch("/api/me", async (request, response) => {
      const guest = await signIn(store, tokenOf(request));
      const { name, ...others } = bodyOf(request, guestSchema);
      const accepted = name === undefined ? undefined : acceptName(name, guest.name, guest.nameForced);
      response.json(await updateGuest(store, guest.id, { ...others, name: accepted }));
    })
    .delete("/api/me", async (request, response) => {
      const { id } = await signIn(store, tokenOf(request));
      await affairs.delete(id);
      response.status(204).end();
    });
}
