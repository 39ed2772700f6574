import { expect, test } from "vitest";
import { enter } from "../../support/players.ts";
import { api, newGuest, useServer } from "../../support/server.ts";

const server = useServer();

test.each([
  ["Nyumba Admin", "name-staff"],
  ["bit.ly/freegems", "name-link"],
  ["puta1", "name-offensive"],
])("a guest who is stored as %s still plays, though nobody can take that name now", async (name, code) => {
  const guest = await newGuest(server, "Mina");
  await server.services.store.commit((db) =>
    db.updateTable("guests").set({ name }).where("id", "=", guest.id).execute(),
  );
  const patch = (body) => api(server, "PATCH", "/api/me", { body, token: guest.token });

  for (const options of [{}, { name }]) {
    expect((await enter(server, "create", "numba", options, guest)).state.seats[0].name).toBe(name);
  }
  for (const body of [{ face: "pirate" }, { name, face: "pirate" }]) {
    expect(await patch(body)).toMatchObject({ status: 200, body: { name, face: "pirate" } });
  }

  await expect(enter(server, "create", "numba", { name })).rejects.toMatchObject({ code: 400 });
  await patch({ name: "Mina" });
  expect(await patch({ name })).toMatchObject({ status: 400, body: { code } });
});
