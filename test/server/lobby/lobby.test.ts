import { matchMaker } from "@colyseus/core";
import { describe, expect, test, vi } from "vitest";
import { MAX_WATCHERS } from "../../../server/table/door.ts";
import { isCode } from "../../../shared/codes.ts";
import { range } from "../../../shared/lists.ts";
import { CLOSE_CODES } from "../../../shared/table.ts";
import { LINK_TAILS } from "../../support/link-tails.ts";
import { enter, startTable } from "../../support/players.ts";
import { api, newGuest, useServer } from "../../support/server.ts";

const server = useServer();
const quick = (game = "numba", guest = undefined) => enter(server, "joinOrCreate", game, {}, guest);
const create = (options, guest) => enter(server, "create", "numba", { name: "Mina", ...options }, guest);
const join = (code, options = {}, guest = undefined) => enter(server, "joinById", code, options, guest);
const failure = (code, cause) => expect.objectContaining({ code, message: expect.stringContaining(cause) });
const names = (player) => player.state.seats.map(({ name }) => name);

describe("quick match", () => {
  test("200 clients that ask in the same second are all seated, at 50 tables of four", async () => {
    const players = await Promise.all(
      range(200).map((index) => enter(server, "joinOrCreate", "numba", { name: `P${index}` })),
    );
    await Promise.all(players.map((player) => player.until((state) => state.phase !== "waiting")));
    expect(new Set(players.map(({ code }) => code)).size).toBe(50);
    expect(new Set(players.map(({ code, seat }) => `${code} ${seat}`)).size).toBe(200);
    expect(players.every(({ seat, state }) => seat >= 0 && state.seats.length === 4)).toBe(true);
  });

  test("passes over a table whose closing is still being stored, and its code says that it has finished", async () => {
    const first = await quick();
    const { table, lease } = server.colyseus.getRoomById(first.code);
    let finishWrite;
    vi.spyOn(lease, "commit").mockReturnValue(
      new Promise((resolve) => {
        finishWrite = resolve;
      }),
    );
    table.change((state) => state.close(CLOSE_CODES.tableClosed));
    expect((await quick()).code).not.toBe(first.code);
    await expect(join(first.code)).rejects.toEqual(failure(410, "has finished"));
    finishWrite();
  });

  test("that is held up holds up no other game's", async () => {
    const { code } = await quick();
    let answer;
    const held = new Promise((resolve) => {
      answer = resolve;
    });
    const reserve = vi.spyOn(server.colyseus.getRoomById(code), "reserve").mockReturnValueOnce(held);
    const slow = api(server, "POST", "/matchmake/joinOrCreate/numba");
    await expect.poll(() => reserve).toHaveBeenCalled();
    expect((await quick("bananya")).seat).toBe(0);
    answer();
    expect((await slow).body.roomId).toBe(code);
  });

  test("never leads to a created, private or started table, or to another game's", async () => {
    const started = await quick();
    started.send("start");
    await started.inPhase("starting");
    const others = [started, await create({}), await create({ private: true }), await quick("bananya")];
    expect(others.map(({ code }) => code)).not.toContain((await quick()).code);
  });

  test("shows a countdown, and anyone may start now with bots", async () => {
    const [first, second] = [await quick(), await quick()];
    expect(second.state.remainingMs).toSatisfy((ms) => ms > 5000 && ms < 15_000);
    second.send("start");
    await first.inPhase("starting");
    expect(first.state.seats.map(({ bot }) => bot)).toEqual([false, false, true, true]);
  });

  test("a player whose socket was still on its way when the bots sat down gets a seat all the same", async () => {
    const first = await quick();
    const { body: reservation } = await api(server, "POST", "/matchmake/joinOrCreate/numba", {
      body: { name: "Theo" },
    });
    first.send("start");
    await first.inPhase("starting");
    (await server.colyseus.sdk.consumeSeatReservation(reservation)).onMessage("*", () => {});
    await first.until((state) => state.seats[1].name === "Theo");
    expect(first.state.seats.map(({ bot }) => bot)).toEqual([false, false, true, true]);
  });

  test("asking twice with one token gives one seat", async () => {
    const guest = await newGuest(server, "Mina");
    await quick("numba", guest);
    expect(names(await quick("numba", guest))).toEqual(["Mina"]);
  });

  test("join finds a waiting table, but opens none", async () => {
    await expect(enter(server, "join", "numba")).rejects.toMatchObject(failure(404, "joinOrCreate"));
    const { code } = await quick();
    expect((await enter(server, "join", "numba")).code).toBe(code);
  });
});

describe("options", () => {
  test.each([
    [{ seats: 1 }, "seats: must be a whole number from 2 to 5"],
    [{ seats: 6 }, "seats"],
    [{ seats: "3" }, "seats"],
    [{ private: "yes" }, "private"],
    [{ pace: "fast" }, "pace: only a private table"],
    [{ bots: 1 }, "bots: only a private table"],
    [{ number: 5 }, "number: only a private table"],
    [{ private: true, bots: 4 }, "bots: must be a whole number from 0 to 3"],
    [{ private: true, botLevel: "godlike" }, "botLevel"],
    [{ private: true, pace: "warp" }, "pace"],
    [{ private: true, turnSeconds: 2 }, "turnSeconds"],
    [{ private: true, turnSeconds: 301 }, "turnSeconds"],
    [{ private: true, first: 4 }, "first"],
    [{ private: true, cardsEach: 16 }, "cardsEach: must be a whole number from 1 to 15 with 4 seats"],
    [{ private: true, seed: "00" }, "seed"],
    [{ private: true, secret: "00" }, "secret"],
    [{ private: true, code: "KQ7PZ3" }, "code"],
    [{ private: true, stored: {} }, "stored"],
    [{ name: "" }, "at least one"],
    [{ name: 7 }, "name"],
    [{ watch: true }, "watch"],
  ])("create with %j fails, naming %s, and opens no table", async (options, cause) => {
    await expect(create(options)).rejects.toMatchObject(failure(400, cause));
    expect(await matchMaker.query()).toEqual([]);
  });

  test("a game has only its own options and seats, and quick match has none", async () => {
    await expect(enter(server, "create", "bananya", { private: true, number: 5 })).rejects.toMatchObject(
      failure(400, "number"),
    );
    await expect(enter(server, "create", "bananya", { seats: 5 })).rejects.toMatchObject(failure(400, "2 to 4"));
    await expect(enter(server, "joinOrCreate", "numba", { pace: "fast" })).rejects.toMatchObject(failure(400, "pace"));
    await expect(quick("poker")).rejects.toMatchObject(failure(404, "numba, bananya, fruit-ninja"));
  });
});

describe("a created table", () => {
  test("has its code for a room id, its creator in seat 0, and its bots last", async () => {
    const mina = await create({ private: true, bots: 2 });
    const theo = await join(mina.code, { name: "Theo" });
    expect(isCode(mina.code)).toBe(true);
    expect(theo.state).toMatchObject({ phase: "waiting", host: 0, turn: -1, winner: -1, version: 0 });
    expect(theo.state.seats).toMatchObject([{ name: "Mina" }, { name: "Theo" }, { bot: true }, { bot: true }]);
  });

  test("starts on its host's word, with two or more seated", async () => {
    const mina = await create({});
    expect(await mina.refusal("start")).toEqual(failure("illegal-move", "two players"));
    const theo = await join(mina.code);
    expect(await theo.refusal("start")).toEqual(failure("illegal-move", "host"));
    mina.send("start");
    await theo.inPhase("starting");
  });

  test.each([
    [false, "starting"],
    [true, "waiting"],
  ])("when full, with private %s, is %s", async (isPrivate, phase) => {
    const { code } = await create({ seats: 2, private: isPrivate });
    expect((await join(code)).state.phase).toBe(phase);
  });

  test("tells equal names apart", async () => {
    const { code } = await create({});
    expect(names(await join(code, { name: " mina " }))).toEqual(["Mina", "mina 2"]);
  });

  test("is found by its code as people type or paste it", async () => {
    const { code } = await create({ private: true, seats: 5 });
    const lower = code.toLowerCase();
    for (const typed of [
      lower,
      ` ${code.slice(0, 3)} ${code.slice(3)}`,
      `${lower.slice(0, 3)}-${lower.slice(3)}`,
      `${server.url}/t/${code}`,
    ]) {
      expect((await join(typed)).code).toBe(code);
    }
  });

  test("is not overbooked by players who join together", async () => {
    const { code } = await create({ private: true, seats: 3 });
    const results = await Promise.allSettled(range(8).map(() => join(code)));
    expect(results.map(({ reason }) => reason?.code ?? 200).sort()).toEqual([200, 200, 409, 409, 409, 409, 409, 409]);
  });
});

describe("a table that cannot be joined says why", () => {
  test("unknown", async () => {
    await expect(join("kq7pz3")).rejects.toMatchObject(
      failure(404, "No table has the code KQ7PZ3. Check it, or start a new table."),
    );
    await expect(join("<b>%00</b>")).rejects.toMatchObject(failure(404, "No table has that code"));
  });

  test("full, started or finished, each of which can be watched", async () => {
    const [mina] = await startTable(server, "numba", 2);
    await expect(join(mina.code)).rejects.toMatchObject(failure(409, "is full. Watch it, or start another."));
    const [withRoom] = await startTable(server, "numba", 2, { seats: 3 });
    await expect(join(withRoom.code)).rejects.toMatchObject(failure(423, "already started. Watch it"));
    mina.send("resign");
    await mina.inPhase("over");
    await expect(join(mina.code)).rejects.toMatchObject(failure(410, "has finished. Watch it"));
    expect((await join(mina.code, { watch: true })).state.winner).toBe(1);
  });

  test("closed, once its last player has left; its watchers are told", async () => {
    const mina = await create({});
    const watcher = await join(mina.code, { watch: true });
    await mina.room.leave();
    expect(await watcher.until(() => watcher.closeCode)).toBe(CLOSE_CODES.tableClosed);
    await expect(join(mina.code)).rejects.toMatchObject(failure(410, "has finished"));
    expect(await matchMaker.query()).toEqual([]);
  });
});

describe("the host", () => {
  test("sets options, and adds and removes bots", async () => {
    const mina = await create({ private: true, number: 9 });
    const theo = await join(mina.code);
    mina.send("configure", { bots: 2, pace: "gentle", number: null });
    await theo.until((state) => state.seats.length === 4);
    expect(JSON.parse(theo.state.options)).toMatchObject({ bots: 2, pace: "gentle" });
    expect(JSON.parse(theo.state.options)).not.toHaveProperty("number");
    expect(await mina.refusal("configure", { bots: 3 })).toEqual(failure("illegal-move", "not enough seats"));
    expect(await mina.refusal("configure", { seats: 3 })).toEqual(failure("illegal-move", "not enough seats"));
    expect(await mina.refusal("configure", { pace: "warp" })).toEqual(failure("bad-message", "pace"));
    expect(await theo.refusal("configure", { bots: 0 })).toEqual(failure("illegal-move", "host"));
    mina.send("configure", { bots: 0 });
    await theo.until((state) => state.seats.length === 2);
  });

  test("removes a player, who cannot come back", async () => {
    const guest = await newGuest(server, "Theo");
    const mina = await create({ private: true });
    const theo = await join(mina.code, {}, guest);
    mina.send("remove", { seat: 1 });
    expect(await theo.until(() => theo.closeCode)).toBe(CLOSE_CODES.removed);
    await mina.until((state) => state.seats.length === 1);
    await expect(join(mina.code, {}, guest)).rejects.toMatchObject(failure(403, "removed"));
  });

  test("keeps watchers out, those already there too", async () => {
    const [mina] = await startTable(server, "numba", 2);
    const watcher = await join(mina.code, { watch: true });
    mina.send("configure", { watchers: false });
    expect(await watcher.until(() => watcher.closeCode)).toBe(CLOSE_CODES.removed);
    await expect(join(mina.code, { watch: true })).rejects.toMatchObject(failure(403, "watchers"));
  });

  test("pauses and resumes a private table, and nothing moves in between", async () => {
    const [mina, theo] = await startTable(server, "numba", 2);
    expect(await theo.refusal("pause")).toEqual(failure("illegal-move", "host"));
    mina.send("pause");
    await theo.until((state) => state.pausedFor === "host");
    expect(await mina.refusal("move", { version: 1, type: "flip" })).toEqual(failure("illegal-move", "paused"));
    mina.send("resume");
    await theo.inPhase("playing");
    expect(theo.state.version).toBe(1);
  });

  test("has no such powers at a public table", async () => {
    const mina = await create({ seats: 2 });
    await join(mina.code);
    expect(await mina.refusal("pause")).toEqual(failure("illegal-move", "private"));
    expect(await mina.refusal("remove", { seat: 1 })).toEqual(failure("illegal-move", "private"));
  });

  test("lends the role while away, cannot be removed meanwhile, and has it again on returning", async () => {
    const guest = await newGuest(server, "Mina");
    const mina = await create({ private: true }, guest);
    const theo = await join(mina.code);
    mina.abandon();
    await theo.until((state) => state.host === 1);
    expect(await theo.refusal("remove", { seat: 0 })).toMatchObject({ code: "illegal-move" });
    expect((await join(mina.code, {}, guest)).state.host).toBe(0);
  });

  test("passes the role on when they leave", async () => {
    const mina = await create({ private: true, bots: 1 });
    const theo = await join(mina.code, { name: "Theo" });
    await mina.room.leave();
    await theo.until((state) => state.seats.length === 2);
    expect(theo.state.seats[theo.state.host].name).toBe("Theo");
    theo.send("start");
    await theo.inPhase("starting");
  });
});

describe("company", () => {
  test("emotes reach everyone, and are rate-limited", async () => {
    const [mina, theo] = await startTable(server, "numba", 2);
    mina.send("emote", { id: "hello" });
    expect(await mina.refusal("emote", { id: "wow" })).toMatchObject({ code: "too-fast" });
    await theo.roundTrip();
    expect(theo.received("emote")).toEqual([{ seat: 0, id: "hello" }]);
  });

  test("a table takes 200 watchers, present or on their way, and no more", async () => {
    const { code } = await create({});
    await Promise.all(range(10).map(() => enter(server, "joinById", code, { watch: true })));
    const reserve = () => api(server, "POST", `/matchmake/joinById/${code}`, { body: { watch: true } });
    const answers = await Promise.all(range(MAX_WATCHERS - 10 + 1).map(reserve));
    expect(answers.filter(({ status }) => status !== 200)).toMatchObject([{ body: failure("full", "200 watchers") }]);
  });
});

test("joinById takes a link with whatever a chat app leaves on it", async () => {
  const { code } = await create({});
  for (const tail of LINK_TAILS) {
    expect((await join(`Coming? ${server.url}/t/${code}${tail}`, { watch: true })).code, tail).toBe(code);
  }
});
