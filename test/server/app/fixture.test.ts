import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { DATABASE_FILE } from "../../../server/platform/db/store.ts";
import { createRandom } from "../../../shared/random.ts";
import { verifyMatch } from "../../../shared/verify.ts";
import { enter, leaveAll } from "../../support/players.ts";
import { api, launch, scratchFolder } from "../../support/server.ts";

// Each fixture is a database as a release left it, with what that release answered about it. Never edit one.
const FIXTURES = fileURLToPath(new URL("../../fixtures", import.meta.url));

test.each(readdirSync(FIXTURES).filter((name) => name.endsWith(".sqlite")))("%s opens whole", async (name) => {
  const { guests, tables, digests, profile } = JSON.parse(
    readFileSync(join(FIXTURES, name.replace("sqlite", "json")), "utf8"),
  );
  const dataDir = scratchFolder();
  copyFileSync(join(FIXTURES, name), join(dataDir, DATABASE_FILE));
  // A fixture only gets older.
  const server = await launch(dataDir, { "match-days": 0, "guest-days": 0 });
  onTestFinished(() => server.stop().then(leaveAll));
  await server.restored;

  expect((await api(server, "GET", `/api/players/${guests[0].id}`, guests[0])).body).toMatchObject(profile);
  for (const [id, digest] of Object.entries(digests)) {
    const { body } = await api(server, "GET", `/api/matches/${id}`);
    expect(verifyMatch(JSON.stringify(body)).match.digest).toBe(digest);
  }
  for (const { code, state } of tables) {
    const players = [
      await enter(server, "joinById", code, {}, guests[0]),
      await enter(server, "joinById", code, {}, guests[1]),
    ];
    expect(players[0].state).toMatchObject(state);
    players[0].send("resume");
    for (const player of players) player.autoplay(createRandom("fixture", code));
    await players[0].inPhase("over");
  }
  expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
});
