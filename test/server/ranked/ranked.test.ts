import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { range } from "../../../shared/lists.ts";
import { CLOSE_CODES } from "../../../shared/table.ts";
import { numbaSecret } from "../../support/deals.ts";
import { enter, startTable } from "../../support/players.ts";
import { runNyumba } from "../../support/process.ts";
import { startPingAnsweringProxy, startProxy } from "../../support/proxy.ts";
import { callOff, duel, duelAtOnce, matchedCode, queue, skipCountdown } from "../../support/ranked.ts";
import { api, newGuest, useServer } from "../../support/server.ts";

const server = useServer();
const twoGuests = async () => [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
const profile = async ({ id }, viewer) => (await api(server, "GET", `/api/players/${id}`, viewer)).body;
const leaders = async (guests) =>
  (await api(server, "GET", "/api/leaderboard")).body.players.filter(({ id }) =>
    guests.some((guest) => guest.id === id),
  );

function insert(table, rows) {
  return server.services.store.commit((db) => db.insertInto(table).values(rows).execute());
}

describe("the queue", () => {
  test("needs a token", async () => {
    await expect(queue(server)).rejects.toMatchObject({ code: 401, message: expect.stringContaining("token") });
  });

  test("pairs two guests for a duel of 15 cards each, at fast pace, that nobody else can sit at", async () => {
    const [mina] = await duel(server, await twoGuests());
    expect(mina.state).toMatchObject({
      kind: "ranked",
      board: { piles: [{ hand: 15 }, { hand: 15 }] },
      seats: [{ bot: false }, { bot: false }],
    });
    expect(JSON.parse(mina.state.options).pace).toBe("fast");
    await expect(enter(server, "joinById", mina.code)).rejects.toMatchObject({ code: 409 });
    expect(await mina.refusal("pause")).toMatchObject({ code: "illegal-move" });
  });

  test("never pairs a player with themselves: their newer connection takes the place of the older", async () => {
    const [guest, rival] = await twoGuests();
    const [older, newer] = [await queue(server, guest), await queue(server, guest)];
    await older.until(() => older.closeCode);
    expect([older.closeCode, newer.received("matched")]).toEqual([CLOSE_CODES.seatMoved, []]);
    expect(await matchedCode(await queue(server, rival))).toBe(await matchedCode(newer));
  });

  test("a player who has left it is not paired", async () => {
    const [gone, staying] = await twoGuests();
    await (await queue(server, gone)).room.leave();
    const player = await queue(server, staying);
    await player.until((state) => state.waiting === 1);
    expect(player.received("matched")).toEqual([]);
  });

  test("a player has one ranked seat at a time: the queue sends them back to it, and afterwards it takes no rematch", async () => {
    const guests = await twoGuests();
    const [mina, theo] = await duelAtOnce(server, guests);
    expect(await matchedCode(await queue(server, guests[0]))).toBe(mina.code);
    mina.send("resign");
    await theo.inPhase("over");
    const again = await queue(server, guests[0]);
    await again.until(() => again.received("queued").length === 1);
    expect(await theo.refusal("rematch")).toMatchObject({ message: expect.stringContaining("moved on") });
  });

  test("if one player never arrives, nothing is rated and the other is queued again", async () => {
    const [keen, absent] = await twoGuests();
    const [keenInQueue, absentInQueue] = [await queue(server, keen), await queue(server, absent)];
    const code = await matchedCode(keenInQueue);
    const seated = await enter(server, "joinById", code, {}, keen);
    expect(await seated.refusal("start")).toMatchObject({ code: "illegal-move" });
    callOff(server, code);
    expect(await seated.until(() => seated.closeCode)).toBe(CLOSE_CODES.calledOff);
    await absentInQueue.until(() => absentInQueue.closeCode);

    const third = await queue(server, await newGuest(server, "Ama"));
    expect(await keenInQueue.until(() => keenInQueue.received("matched")[1])).toEqual({
      code: await matchedCode(third),
    });
    expect([await profile(keen), await profile(absent)]).toMatchObject([{ games: 0 }, { games: 0 }]);
  });
});

describe("a result", () => {
  test.each([
    ["resigning", (player) => player.send("resign")],
    ["leaving", (player) => player.room.leave()],
  ])("%s loses, and moves both ratings", async (_title, giveUp) => {
    const guests = await twoGuests();
    expect(await profile(guests[0])).toMatchObject({
      name: "Mina",
      rating: 1000,
      games: 0,
      provisional: true,
      accuracy: null,
    });
    const [mina, theo] = await duelAtOnce(server, guests);
    giveUp(mina);
    await theo.inPhase("over");
    expect(await leaders(guests)).toMatchObject([
      { id: guests[1].id, name: "Theo", rating: 1105, games: 1, provisional: true },
      { id: guests[0].id, name: "Mina", rating: 895, games: 1, provisional: true },
    ]);
    expect(await profile(guests[1])).toMatchObject({
      wins: 1,
      history: [1000, 1105],
      matches: [
        { id: theo.state.matchId, won: true, rivals: [{ name: "Mina" }], rating: { before: 1000, after: 1105 } },
      ],
    });
  });

  test("the eleventh game in a day between two players is not rated, but one from yesterday no longer counts", async () => {
    const guests = await twoGuests();
    const played = (index, endedAt) =>
      guests.map(({ id }, seat) => ({
        match_id: `${guests[0].id} ${index}`,
        seat,
        player_id: id,
        rival_id: guests[1 - seat].id,
        rating_before: 1000,
        rating_after: 1000,
        ended_at: endedAt,
      }));
    await insert("rated_games", [
      ...range(9).flatMap((index) => played(index, Date.now())),
      ...played(9, Date.now() - 25 * 3_600_000),
    ]);
    const [mina, theo] = await duelAtOnce(server, guests);
    const ratingsOfResignedGame = async () => {
      mina.send("resign");
      await Promise.all([mina.inPhase("over"), theo.inPhase("over")]);
      return (await api(server, "GET", `/api/matches/${mina.state.matchId}`)).body.ratings;
    };
    expect(await ratingsOfResignedGame()).toHaveLength(2);
    mina.send("rematch");
    theo.send("rematch");
    await skipCountdown(server, [mina, theo]);
    expect(await ratingsOfResignedGame()).toEqual([]);
    expect((await profile(guests[0])).games).toBe(1);
  });

  test("at a table that is not ranked moves nothing, and a private one is listed only to its players", async () => {
    const guests = await twoGuests();
    const [mina] = await startTable(server, "numba", 2, {}, guests);
    mina.send("resign");
    await mina.inPhase("over");
    const viewers = [guests[0], guests[1], await newGuest(server, "Ama"), undefined];
    const profiles = await Promise.all(viewers.map((viewer) => profile(guests[0], viewer)));
    expect(profiles.map(({ matches, games }) => [matches.length, games])).toEqual([
      [1, 0],
      [1, 0],
      [0, 0],
      [0, 0],
    ]);
  });
});

describe("fair play", () => {
  test("an instant program is flagged from its stored claims, leaves the leaderboard, is told why, and can be cleared", async () => {
    const guests = await twoGuests();
    const [program] = guests;
    const earlier = range(7).map((sequence) => ({
      ...{ match_id: program.id, sequence, seat: 0, ranked_player_id: program.id, outcome: "won", reaction_ms: 12 },
      ...{ further: 0, timed: 1, was_right: 1, foreseeable: 0, made_at: Date.now() },
    }));
    await insert("claims", earlier);
    server.secrets.push(numbaSecret(2, [true], { cardsEach: 15, first: undefined, number: undefined }));
    const players = await duelAtOnce(server, guests);
    const [mina, theo] = players;
    players.find(({ seat }) => seat === mina.state.turn).move({ type: "flip" });
    await mina.until((state) => state.version === 2);
    mina.claim(0);
    await theo.until(() => theo.claims.length === 1);
    theo.send("resign");
    await mina.inPhase("over");

    expect((await leaders(guests)).map(({ name }) => name)).toEqual(["Theo"]);
    expect(await profile(program, program)).toMatchObject({
      medianReactionMs: 12,
      accuracy: 1,
      flag: { reason: "too-quick", message: expect.stringContaining("beyond a person") },
    });
    expect(await profile(program, guests[1])).not.toHaveProperty("flag");

    const operator = async (...words) => runNyumba(["flags", ...words, "--data-dir", server.dataDir]).exited;
    expect((await operator()).output).toMatch(new RegExp(`^${program.id} .* too-quick +"Mina"\n$`));
    expect(await operator("clear", guests[1].id)).toEqual({
      code: 1,
      output: expect.stringContaining("No flagged player"),
    });
    expect(await operator("clear", program.id)).toEqual({ code: 0, output: 'Cleared the flag of "Mina".\n' });

    // The claims that were cleared are not held against them again.
    for (const player of players) player.send("rematch");
    await skipCountdown(server, players);
    theo.send("resign");
    await theo.inPhase("over");
    expect((await leaders(guests)).map(({ name }) => name)).toEqual(["Mina", "Theo"]);
  });

  const linkOf = ({ code, room }) => server.colyseus.getRoomById(code).table.audience.linkOf(room.sessionId);

  /** A duel in which the first guest, who has 19 claims at the edge already, makes a twentieth with `claim`. */
  async function flagAfter(via, claim) {
    const guests = await twoGuests();
    const [{ id }] = guests;
    const earlier = range(19).map((sequence) => ({
      ...{ match_id: id, sequence, seat: 0, ranked_player_id: id, outcome: "won", reaction_ms: 500 },
      ...{ further: 0, timed: 1, was_right: 1, foreseeable: 0, made_at: Date.now(), slack_ms: sequence < 2 ? 50 : 0 },
    }));
    await insert("claims", earlier);
    server.secrets.push(numbaSecret(2, [true], { cardsEach: 15, first: undefined, number: undefined }));
    const players = await duel(via, guests);
    const [mina, theo] = players;
    players.find(({ seat }) => seat === mina.state.turn).move({ type: "flip" });
    await mina.until((state) => state.version === 2);
    await claim(mina);
    await theo.until(() => theo.claims.length === 1);
    theo.send("resign");
    await mina.inPhase("over");
    return (await profile(guests[0], guests[0])).flag?.reason;
  }

  test("a report that the link cannot explain is flagged", async () => {
    expect(await flagAfter(server, (mina) => sleep(1000).then(() => mina.claim(0)))).toBe("at-the-edge");
  });

  test("a slow device is not, although only 30 ms of its delay are allowed for", async () => {
    const flag = await flagAfter(server, async (mina) => {
      await sleep(600);
      const paintedAt = performance.now();
      mina.send("painted", { version: 2 });
      await mina.roundTrip();
      expect(linkOf(mina)).toSatisfy(({ drawingMs, allowanceMs }) => drawingMs === 30 || allowanceMs === 400);
      // On a busy machine the claim may be read late, so it errs on the slow side.
      mina.claim(performance.now() - paintedAt + 300);
    });
    expect(flag).toBeUndefined();
  });

  test("nor is a program behind a proxy that answers pings itself, of which the log tells once", async () => {
    const proxy = await startPingAnsweringProxy(server.port);
    const farOff = await startProxy(proxy.port, () => 190);
    onTestFinished(() => [farOff, proxy].map(({ close }) => close()));
    // On a busy machine, the players of earlier tests may have looked far off too.
    const { code } = await enter(server, "create", "numba", { private: true });
    server.colyseus.getRoomById(code).table.audience.proxyWatch.hasWarned = false;
    const others = Promise.all(range(8).map(() => enter(farOff, "create", "numba", { private: true })));
    expect(await flagAfter(farOff, (mina) => mina.claim(200))).toBeUndefined();
    await others;
    const warnings = () => server.logs.filter(({ msg }) => msg.includes("answer WebSocket pings"));
    await expect.poll(warnings).toMatchObject([{ level: 40 }]);
  });
});
