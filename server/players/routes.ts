import { Router } from "express";
import * as z from "zod";
import { FACES, type Me } from "../../shared/table.ts";
import type { Lobby } from "../lobby/lobby.ts";
import type { Store } from "../platform/db/store.ts";
import { addressOf, bodyOf, tokenOf } from "../platform/http/requests.ts";
import type { Limits } from "../platform/limits.ts";
import { seatsHeldBy } from "../table/queries.ts";
import { createGuest, deleteGuest, signIn, updateGuest } from "./guests.ts";
import { acceptName, anyFace, madeUpName } from "./names.ts";

export const guestSchema = z.strictObject({ name: z.string().optional(), face: z.enum(FACES).optional() });

export function guestRoutes(store: Store, lobby: Lobby, limits: Limits): Router {
  return Router()
    .post("/api/guests", async (request, response) => {
      const { name = madeUpName(), face = anyFace() } = bodyOf(request, guestSchema);
      const accepted = acceptName(name);
      await limits.spend("guests", addressOf(request));
      response.json(await createGuest(store, accepted, face));
    })
    .get("/api/me", async (request, response) => {
      const guest = await signIn(store, tokenOf(request));
      const seats = await seatsHeldBy(store.db, guest.id);
      const tables = seats.filter(({ isUnfinished }) => isUnfinished).map(({ code, game }) => ({ code, game }));
      response.json({ ...guest, tables } satisfies Me);
    })
    .patch("/api/me", async (request, response) => {
      const guest = await signIn(store, tokenOf(request));
      const { name, face = guest.face } = bodyOf(request, guestSchema);
      const changed = { id: guest.id, name: name === undefined ? guest.name : acceptName(name), face };
      await updateGuest(store, changed);
      response.json(changed);
    })
    .delete("/api/me", async (request, response) => {
      const { id } = await signIn(store, tokenOf(request));
      await lobby.forget(id);
      await deleteGuest(store, id);
      response.status(204).end();
    });
}
