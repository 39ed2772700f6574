// Wins, names and removals stay with whom they belong to, over real sockets and on both databases.
import { sql } from "kysely";
import { afterEach, beforeEach, expect, test } from "vitest";
import { verify } from "../../../server/app/cli/verify.ts";
import { erasersOf, FEATURES } from "../../../server/app/features.ts";
import { storeSummaries } from "../../../server/match/summaries.ts";
import { deleteGuest } from "../../../server/players/guests.ts";
import { verifyMatch } from "../../../shared/verify.ts";
import { onEachDatabase, storeOf } from "../../support/databases.ts";
import { numbaSecret } from "../../support/deals.ts";
import { enter, leaveAll, NAMES, startTable } from "../../support/players.ts";
import { duelAtOnce } from "../../support/ranked.ts";
import { api, launch, newGuest } from "../../support/server.ts";

let database;
let server;
let guests;

async function restart() {
  await server?.stop();
  await leaveAll();
  server = await launch(database.dataDir, database.flags);
  await server.restored;
}

const join = (code, seat) => enter(server, "joinById", code, {}, guests[seat]);
const tablesOf = async (seat) => (await api(server, "GET", "/api/me", guests[seat])).body.tables;

/** Mina and Theo, of whom Theo has won. */
async function finished() {
  const [mina, theo] = await startTable(server, "numba", 2, {}, guests);
  mina.send("resign");
  await Promise.all([mina.inPhase("over"), theo.inPhase("over")]);
  return [mina, theo];
}

onEachDatabase((newDatabase, kind) => {
  beforeEach(async () => {
    database = await newDatabase();
    await restart();
    guests = await Promise.all(NAMES.slice(0, 3).map((name) => newGuest(server, name)));
  });
  afterEach(async () => {
    await leaveAll();
    await server.stop();
    server = undefined;
  });

  test("a record says which moves a bot made for a person, through a restart", async () => {
    server.secrets.push(numbaSecret(2, [false, false, false, false]));
    const [mina, theo] = await startTable(server, "numba", 2, { botLevel: "hard", number: 5 }, guests);
    for (const [seat, player] of [mina, theo].entries()) {
      await player.until(({ turn }) => turn === seat);
      player.move({ type: "flip" });
    }
    await mina.until(({ board }) => board.piles[1].table === 1);
    await theo.room.leave();
    await mina.until(({ seats }) => seats[1].status === "left");
    mina.move({ type: "flip" });
    await mina.until(({ board }) => board.piles[1].table === 2);
    await restart();
    const back = await join(mina.code, 0);
    back.send("resign");
    await back.inPhase("over");

    const { body } = await api(server, "GET", `/api/matches/${back.state.matchId}`);
    const { actions, standInMoves } = verifyMatch(JSON.stringify(body)).match;
    const theos = [...actions.keys()].filter((index) => actions[index].type === "move" && actions[index].seat === 1);
    expect(theos.length).toBeGreaterThan(1);
    expect(standInMoves).toEqual(theos.slice(1));
  });

  test("a bot's win in the seat of someone who left is not theirs: at the table, in the record or on the profile", async () => {
    const [mina, theo] = await startTable(server, "numba", 2, {}, guests);
    mina.move({ type: "flip" });
    await theo.until(({ turn }) => turn === 1);
    theo.move({ type: "flip" });
    await theo.until(({ turn }) => turn === 0);
    await theo.room.leave();
    await mina.until(({ seats }) => seats[1].status === "left");
    expect(mina.received("left")).toEqual([{ seat: 1, reason: "left" }]);
    await restart();
    const back = await join(mina.code, 0);
    back.send("resign");
    await back.inPhase("over");

    const won = { winner: 1, endedBy: "resignation", seats: [{ wins: 0 }, { name: "Theo", wins: 0, botWon: true }] };
    expect((await join(mina.code, 1)).state).toMatchObject(won);
    await restart();
    expect((await join(mina.code, 1)).state).toMatchObject(won);
    const { matchId } = back.state;
    const { body: record } = await api(server, "GET", `/api/matches/${matchId}`);
    expect(verifyMatch(JSON.stringify(record)).match.leavers).toEqual([{ seat: 1, action: 2, reason: "left" }]);
    expect(await verify([`${server.url}/m/${matchId}`])).toContain('a bot in the place of "Theo"');
    expect((await api(server, "GET", `/api/players/${guests[1].id}`, guests[1])).body.matches).toMatchObject([
      { won: false },
    ]);
  });

  test("nor is it theirs after they resigned at a larger table", async () => {
    const [mina, theo, ama] = await startTable(server, "numba", 3, { cardsEach: 1, number: 9, first: 1 }, guests);
    mina.send("resign");
    // The other two flip their only cards and go out, while the bot still has its own.
    for (const player of [theo, ama]) {
      await player.until(({ turn, board }) => turn === player.seat && board.lastChance < 0);
      player.move({ type: "flip" });
    }
    await mina.inPhase("over");
    expect(mina.state).toMatchObject({ winner: 0, endedBy: "play" });
    expect(mina.state.seats[0]).toMatchObject({ status: "resigned", wins: 0, botWon: true });
  });

  test.each([
    ["leaves", "Theo", (_mina, theo) => theo.room.leave()],
    ["is removed", "Theo", (mina) => mina.send("remove", { seat: 1 })],
    ["is deleted", "Guest", () => api(server, "DELETE", "/api/me", guests[1])],
  ])("a winner who then %s stays the winner, and the next bot starts from no wins", async (_how, name, go) => {
    const [mina, theo] = await finished();
    await go(mina, theo);
    await mina.until(({ seats }) => seats[1].status === "left");
    await restart();
    const back = await join(mina.code, 0);
    expect(back.state).toMatchObject({ winner: 1, seats: [{}, { name, wins: 1, botWon: false }] });
    back.send("rematch");
    await back.inPhase("playing");
    await restart();
    expect((await join(mina.code, 0)).state.seats[1]).toMatchObject({ status: "bot", wins: 0 });
  });

  test("hits count on the profile of whoever had the seat, a private match's only for them, until they are deleted", async () => {
    const hitsOf = async (seat, viewer) =>
      (await api(server, "GET", `/api/players/${guests[seat].id}`, viewer)).body.hits;
    server.secrets.push(numbaSecret(2, [true]));
    const friends = await startTable(server, "numba", 2, { number: 5 }, guests);
    server.secrets.push(numbaSecret(2, [true], { cardsEach: 15, first: undefined, number: undefined }));
    const duellists = await duelAtOnce(server, guests.slice(0, 2));
    for (const players of [friends, duellists]) {
      const [mina, theo] = players;
      players.find(({ seat }) => seat === mina.state.turn).move({ type: "flip" });
      await mina.until(({ version }) => version === 2);
      mina.claim();
      await theo.until(() => theo.claims.length === 1);
      mina.send("resign");
      await mina.inPhase("over");
    }
    const singles = (matches, missed) => ({ matches, kinds: [{ hits: matches, missed }, {}, {}, {}] });
    expect([await hitsOf(0, guests[0]), await hitsOf(1, guests[1])]).toMatchObject([singles(2, 0), singles(2, 2)]);
    expect([await hitsOf(1, guests[2]), await hitsOf(1)]).toMatchObject([singles(1, 1), singles(1, 1)]);
    await api(server, "DELETE", "/api/me", guests[1]);
    const kept = server.services.store.db.selectFrom("match_summaries").select("player_id").distinct();
    expect(await kept.execute()).toEqual([{ player_id: guests[0].id }]);
  });

  // SQLite has one writer at a time.
  if (kind === "postgres")
    test("a summary that is being written as its guest is deleted goes too", async () => {
      const [{ state }] = await finished();
      const { db } = server.services.store;
      await db.deleteFrom("match_summaries").execute();
      const deleter = await storeOf(database);
      const blocked = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      let deleted;
      await db.transaction().execute(async (writer) => {
        await storeSummaries(writer, state.matchId, { leavers: [], takeovers: [] }, { summarise: () => [] });
        deleted = deleteGuest(deleter, guests[1].id, erasersOf(FEATURES));
        await expect.poll(async () => (await blocked.execute(db)).rows).toHaveLength(1);
      });
      await deleted;
      expect(await db.selectFrom("match_summaries").select("player_id").execute()).toEqual([
        { player_id: guests[0].id },
      ]);
    });

  test("a removal outlasts a restart, until the host lets the friend back to their seat and score", async () => {
    const [mina, theo] = await finished();
    for (const player of [mina, theo]) player.send("rematch");
    await mina.inPhase("playing");
    mina.send("remove", { seat: 1 });
    await theo.until(() => theo.closeCode);
    for (const player of [mina, theo]) expect(player.received("left")).toEqual([{ seat: 1, reason: "removed" }]);
    await restart();
    await expect(join(mina.code, 1)).rejects.toMatchObject({ code: 403 });

    const host = await join(mina.code, 0);
    expect(host.state).toMatchObject({ removed: [{ playerId: guests[1].id, name: "Theo" }], seats: [{}, { wins: 0 }] });
    expect(await host.refusal("letBack", { playerId: guests[2].id })).toMatchObject({ reason: "not-removed" });
    host.send("letBack", { playerId: guests[1].id });
    await host.until(({ removed }) => removed.length === 0);
    const back = await join(mina.code, 1);
    expect(back.state.seats[back.seat]).toMatchObject({ name: "Theo", wins: 1, bot: false });
    expect(await back.refusal("letBack", { playerId: guests[1].id })).toMatchObject({ reason: "host-only" });
  });

  test("a removed guest who is deleted, and a table that closes, leave no removal behind", async () => {
    const mina = await enter(server, "create", "numba", { private: true }, guests[0]);
    for (const seat of [1, 2]) {
      await join(mina.code, seat);
      mina.send("remove", { seat: 1 });
      await mina.until(({ removed }) => removed.length === seat);
    }
    const stored = () => server.services.store.db.selectFrom("table_removals").select("name").execute();
    await expect.poll(stored).toHaveLength(2);
    await api(server, "DELETE", "/api/me", guests[1]);
    await mina.until(({ removed }) => removed.length === 1);
    await expect.poll(stored).toEqual([{ name: "Ama" }]);
    await mina.room.leave();
    await expect.poll(stored).toEqual([]);
  });

  test("a guest's tables begin with the match in play, and end with one that was left on purpose", async () => {
    const [playing] = await startTable(server, "numba", 2, {}, guests);
    const waiting = await enter(server, "create", "bananya", { private: true }, guests[0]);
    const [left] = await startTable(server, "fruit-ninja", 2, { first: 1 }, guests);
    await left.room.leave();
    await expect
      .poll(() => tablesOf(0))
      .toEqual([
        { code: playing.code, game: "numba" },
        { code: waiting.code, game: "bananya" },
        { code: left.code, game: "fruit-ninja", left: true },
      ]);
  });
});
