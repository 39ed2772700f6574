import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { FIRST_LOOK_MS } from "../../../server/match/pacing.ts";
import { MAX_TAKEOVERS } from "../../../server/table/takeovers.ts";
import { bananya } from "../../../shared/games/bananya/index.ts";
import { fruitNinja } from "../../../shared/games/fruit-ninja/index.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { range } from "../../../shared/lists.ts";
import { verifyMatch } from "../../../shared/verify.ts";
import { enter, NAMES, startTable } from "../../support/players.ts";
import { api, newGuest, useServer } from "../../support/server.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

const TAKE = { takeBotSeat: true, address: "" };

/** Mina, whose turn it is and who has no clock, and so many bots. */
async function withBots(bots, game = numba, options = {}) {
  const sim = await simulatedTable(game, { players: 1, bots, turnSeconds: 0, ...options });
  await sim.start();
  return sim;
}

const seated = ({ table }) => table.seats.all.map(({ person }) => person?.name ?? "bot");
const stage = (sim, change) =>
  sim.change(({ play }) => {
    play.match = { ...play.match, state: { ...play.match.state, ...change(play.match.state) } };
  });

describe("taking over from a bot", () => {
  test("needs the option and a token, and takes no seat that is kept for a person", async () => {
    const sim = await simulatedTable(numba, { players: 3, bots: 1, turnSeconds: 0 });
    await sim.start();
    await sim.leave(1);
    await sim.send(2, "resign");
    expect([await sim.join(3), await sim.join(3, { ...TAKE, playerId: "" })]).toMatchObject([
      { failure: "full" },
      { failure: "full" },
    ]);
    await sim.join(3, TAKE);
    expect([seated(sim), await sim.join(4, TAKE)]).toMatchObject([
      ["Mina", "Theo", "Ama", "Kenji"],
      { failure: "full" },
    ]);
  });

  test("keeps nothing of a guest who came for that after the match, and was deleted", async () => {
    const sim = await withBots(2);
    await sim.change(({ play }) => play.stopForTime());
    await sim.join(3, { ...TAKE, next: true });
    expect(sim.table.people.ofPlayer("id3")).toBeDefined();
    await sim.change(({ removals }) => removals.forget("id3"));
    const { table: _, ...kept } = sim.table.takeovers;
    expect(inspect(kept)).not.toContain("id3");
  });

  test("is never offered in a duel", async () => {
    const sim = await simulatedTable(numba, { kind: "ranked" });
    await sim.wait(20_000, () => sim.table.phase === "playing");
    expect(await sim.join(2, TAKE)).toMatchObject({ failure: "full" });
  });

  test("passes over a bot that is out, and is not offered in the final two", async () => {
    const sim = await withBots(3);
    const putOut = (seat) => stage(sim, ({ piles }) => ({ piles: piles.with(seat, { ...piles[seat], out: true }) }));
    await putOut(1);
    await sim.join(1, TAKE);
    expect(seated(sim)).toEqual(["Mina", "bot", "Theo", "bot"]);
    await putOut(2);
    expect(await sim.join(2, TAKE)).toMatchObject({ failure: "full" });
  });

  test("waits out a last chance, for someone who would otherwise wait on the bench", async () => {
    const sim = await withBots(2, numba, { cardsEach: 3, number: 9 });
    await stage(sim, () => ({ lastChance: 2 }));
    expect(await sim.join(1, TAKE)).toMatchObject({ failure: "full" });
    await sim.join(1, { ...TAKE, next: true });
    expect(seated(sim)).toEqual(["Mina", "bot", "bot"]);
    // No change of the table, only an action, follows the end of the last chance.
    const { play } = sim.table;
    play.match = { ...play.match, state: { ...play.match.state, lastChance: -1 } };
    await sim.flip(0);
    expect(seated(sim)).toEqual(["Mina", "Theo", "bot"]);
  });

  test("gives the newcomer a first look before their clock runs", async () => {
    const sim = await simulatedTable(fruitNinja, { players: 1, bots: 1, first: 1, turnSeconds: 3 });
    await sim.start();
    await sim.join(1, TAKE);
    await sim.wait(FIRST_LOOK_MS + 2999);
    expect(sim.table.play.match.actionCount).toBe(0);
    await sim.wait(2);
    expect(sim.heard("timedOut")).toMatchObject([{ seat: 1 }]);
  });

  test("is done once in a match; the seat goes back to its bot, and to the next newcomer, also after a restart", async () => {
    const sim = await withBots(1);
    const [, bot] = sim.table.seats.names;
    await sim.change(({ seats }) => Object.assign(seats.at(1).occupant, { wins: 2 }));
    await sim.join(1, TAKE);
    await sim.restart();
    for (const player of [0, 1]) await sim.join(player);
    await sim.wait(3001);
    expect(sim.table.seats.at(1).wins).toBe(0);
    await sim.leave(1);
    expect([sim.table.seats.names[1], sim.table.seats.at(1).wins]).toEqual([bot, 2]);
    await sim.restart();
    await sim.join(0);
    expect(await sim.join(1, TAKE)).toMatchObject({ failure: "full" });
    await sim.join(2, TAKE);
    await sim.wait(3001);
    await sim.send(0, "resign");
    expect([seated(sim), sim.table.seats.at(1).wins]).toEqual([["Mina", "Ama"], 1]);
    expect(sim.table.result).toMatchObject({
      places: [2, 1],
      leavers: [{ seat: 1, action: 0, reason: "left" }],
      takeovers: [
        { name: "Theo", left: { reason: "left" } },
        { name: "Ama", seat: 1 },
      ],
    });
  });

  test("ends on the bench for someone who resigns, and a win is then the bot's", async () => {
    const sim = await withBots(2);
    await sim.join(1, TAKE);
    await sim.send(1, "resign");
    expect([seated(sim), sim.table.seats.bench.map(({ name }) => name)]).toEqual([["Mina", "bot", "bot"], ["Theo"]]);
    await stage(sim, ({ piles }) => ({
      piles: piles.with(1, { ...piles[1], hand: [...piles[1].hand, piles[0].hand[0]] }),
    }));
    await sim.change(({ play }) => play.stopForTime());
    expect(sim.table.result).toMatchObject({ winner: 1, leavers: [{ seat: 1, reason: "resigned" }] });
    expect([sim.table.seats.at(1).wins, sim.table.seats.bench[0].wins]).toEqual([1, 0]);
  });

  test(`happens at most ${MAX_TAKEOVERS} times in a match`, async () => {
    const sim = await withBots(1);
    for (const player of range(MAX_TAKEOVERS)) {
      expect(await sim.join(player + 1, TAKE)).toBeUndefined();
      await sim.leave(player + 1);
    }
    expect(await sim.join(MAX_TAKEOVERS + 1, TAKE)).toMatchObject({ failure: "full" });
  });

  test.each([
    [bananya, { failure: "full" }],
    [fruitNinja, undefined],
  ])("among strangers is kept from an address that has seen a hand there, if $0.id hides any", async (game, denial) => {
    const sim = await simulatedTable(game, { kind: "quick", players: 0 });
    await sim.join(0, { address: "home" });
    await sim.start();
    await sim.join(1, { ...TAKE, address: "away" });
    await sim.leave(1);
    const tries = [await sim.join(2, { ...TAKE, address: "home" }), await sim.join(3, { ...TAKE, address: "away" })];
    expect(tries).toMatchObject([denial, denial]);
    expect(await sim.join(4, { ...TAKE, address: "elsewhere" })).toBeUndefined();
  });

  test("before the deal simply has a bot make way", async () => {
    const sim = await simulatedTable(numba, { players: 1, bots: 1 });
    await sim.join(1, TAKE);
    await sim.start();
    await sim.send(0, "resign");
    expect([seated(sim), sim.table.result.takeovers]).toEqual([["Mina", "Theo"], []]);
  });
});

describe("waiting for a friend", () => {
  test("makes a quick table's countdown two minutes, once, and keeps the seat of whoever sends the link", async () => {
    const sim = await simulatedTable(numba, { kind: "quick", players: 1 });
    await sim.wait(10_000);
    expect([await sim.send(0, "hold"), await sim.send(0, "hold")]).toMatchObject([
      undefined,
      { reason: "already-held" },
    ]);
    await sim.drop(0);
    await sim.wait(100_000);
    await sim.join(0);
    await sim.wait(19_999);
    expect([sim.table.phase, seated(sim)]).toEqual(["waiting", ["Mina"]]);
    await sim.wait(2);
    expect([sim.table.phase, await sim.send(0, "hold")]).toMatchObject(["starting", { reason: "counting-down" }]);
  });

  test("outlasts a restart, and does not keep a stranger from starting", async () => {
    const sim = await simulatedTable(numba, { kind: "quick" });
    await sim.send(0, "hold");
    await sim.restart();
    await sim.join(1);
    await sim.wait(60_000);
    expect(seated(sim)).toEqual(["Mina", "Theo"]);
    await sim.send(1, "start");
    await sim.wait(1);
    expect([sim.table.phase, seated(sim)]).toEqual(["starting", ["Theo", "bot", "bot", "bot"]]);
  });

  test("is refused at a table that was made for friends", async () => {
    expect(await (await simulatedTable(numba)).send(0, "hold")).toMatchObject({ reason: "quick-only" });
  });
});

describe("on real sockets", () => {
  const server = useServer();
  const tableOf = ({ code }) => server.colyseus.getRoomById(code).table;
  const list = async () => (await api(server, "GET", "/api/tables")).body;

  /** Lets the 20 s pass that end a new table's wait and its countdown. */
  async function twentySecondsLater(player) {
    const table = tableOf(player);
    table.change(({ mode }) => Object.assign(mode, { waitEndsAt: mode.waitEndsAt - 15_000 }));
    table.change((state) => Object.assign(state, { countdownEndsAt: state.countdownEndsAt - 3000 }));
    await player.inPhase("playing");
  }

  test("six who press Play now 20 s apart end up at two tables, and a program that does not ask gets a third", async () => {
    const players = [];
    for (const index of range(6)) {
      const guest = await newGuest(server, `Player ${index}`);
      players.push(await enter(server, "joinOrCreate", "bananya", { takeBotSeat: true }, guest));
      await twentySecondsLater(players[index]);
    }
    const [first, second] = [players[0].code, players[4].code];
    expect(players.map(({ code }) => code)).toEqual([first, first, first, first, second, second]);
    expect(players[3].state.seats.map(({ status }) => status)).toEqual(range(4).map(() => "player"));
    const { hands } = players[3].state.board;
    expect(hands.map(({ cards = [] }) => cards.length)).toEqual(
      hands.map(({ count }, seat) => (seat === players[3].seat ? count : 0)),
    );
    expect(await list()).toMatchObject({ playing: 6, company: [{ game: "bananya", people: 2, code: second }] });
    expect((await list()).tables.map(({ botSeats }) => botSeats)).toEqual([undefined, 2]);

    const program = await enter(server, "joinOrCreate", "bananya", {}, await newGuest(server, "Lou"));
    expect([program.state.phase, [first, second].includes(program.code)]).toEqual(["waiting", false]);
    await expect(enter(server, "joinById", second)).rejects.toMatchObject({ code: 409 });
  });

  test("the record and the profiles say who played which part, and a deleted guest goes from them", async () => {
    const guests = await Promise.all(NAMES.slice(0, 3).map((name) => newGuest(server, name)));
    const [mina] = await startTable(server, "fruit-ninja", 1, { bots: 1 }, guests);
    const theo = await enter(server, "joinById", mina.code, { takeBotSeat: true }, guests[1]);
    mina.move({ type: "cut", depth: 5 });
    await theo.until((state) => state.board.step === "take");
    await theo.room.leave();
    const bot = await mina.until(({ seats }) => seats[1].status === "bot" && seats[1].name);
    await api(server, "DELETE", "/api/me", { token: guests[1].token });
    const ama = await enter(server, "joinById", mina.code, { takeBotSeat: true }, guests[2]);
    expect(ama.state.seats[1]).toMatchObject({ name: "Ama", tookOverFrom: bot });
    mina.send("resign");
    await ama.inPhase("over");

    const { body: record } = await api(server, "GET", `/api/matches/${mina.state.matchId}`);
    expect(verifyMatch(JSON.stringify(record)).match).toMatchObject({
      seats: [{ name: "Mina" }, { name: bot, bot: true }],
      leavers: [{ seat: 1, action: 1, reason: "left" }],
      takeovers: [
        { seat: 1, action: 0, playerId: "", name: "Guest" },
        { seat: 1, action: 1, playerId: guests[2].id, name: "Ama" },
      ],
    });
    const matchesOf = async ({ id }, { token }) =>
      (await api(server, "GET", `/api/players/${id}`, { token })).body.matches;
    expect(await matchesOf(guests[2], guests[2])).toMatchObject([
      { won: true, tookOver: true, rivals: [{ name: "Mina" }] },
    ]);
    expect(await matchesOf(guests[0], guests[2])).toMatchObject([{ won: false, rivals: [{ name: "Ama" }] }]);
    expect(await matchesOf(guests[2], {})).toEqual([]);
  });

  test("the list counts whoever waits for a duel", async () => {
    const waiting = await enter(server, "joinOrCreate", "ranked", {}, await newGuest(server, "Mina"));
    await expect.poll(list).toEqual({ tables: [], playing: 0, queued: 1, company: [] });
    await waiting.room.leave();
    await expect.poll(list).toMatchObject({ queued: 0 });
  });
});
