import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { progressOf } from "../../../server/ladder/progress.ts";
import { suggestAfter } from "../../../server/ladder/suggestion.ts";
import { PER_MINUTE } from "../../../server/platform/limits.ts";
import { viewOf } from "../../../shared/game.ts";
import { FRUITS, total } from "../../../shared/games/numba/cards.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { topCards } from "../../../shared/games/numba/view.ts";
import { CATS, catOf, optionsOf, reactionMsOf, rungOf, rungsOf, starOf } from "../../../shared/ladder.ts";
import { range } from "../../../shared/lists.ts";
import { CLOSE_CODES } from "../../../shared/table.ts";
import { verifyMatch } from "../../../shared/verify.ts";
import { shareWon, stepFrom } from "../../support/climber.ts";
import { enter } from "../../support/players.ts";
import { api, newGuest, useServer } from "../../support/server.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

describe("the rungs", () => {
  const rungs = CATS.flatMap(rungsOf);
  // A skipped match adds its jumps to the real time, which a busy machine would stretch.
  beforeAll(() => vi.useFakeTimers({ toFake: ["performance"] }));
  afterAll(() => vi.useRealTimers());

  test("are ten cats' three stars, from 2500 to 350 ms in steps of 7%", () => {
    expect(rungs).toEqual(range(31).slice(1));
    expect([1, 30].map(reactionMsOf)).toEqual([2500, 350]);
    for (const rung of rungs.slice(1)) expect(reactionMsOf(rung - 1) / reactionMsOf(rung)).toBeCloseTo(1.07, 2);
    expect(rungs.map((rung) => rungOf(optionsOf(rung)))).toEqual(rungs);
    expect([catOf(6), starOf(6), catOf(7), starOf(7)]).toEqual([CATS[1], 3, CATS[2], 1]);
  });

  test.each([1, 15, 29])("a player who wins half on rung %i wins 20 to 40 in 100 on the next", async (rung) => {
    const { here, next } = await stepFrom(rung, 200);
    expect(here).toSatisfy((share) => share > 0.42 && share < 0.58);
    expect(next).toSatisfy((share) => share >= 0.2 && share <= 0.4);
  });

  test("a slow child beats the first, and a quick adult hardly ever the last", async () => {
    expect(await shareWon({ medianMs: 2000, level: "easy" }, 1, 60)).toBeGreaterThan(0.5);
    expect(await shareWon({ medianMs: 500, level: "hard" }, 30, 60)).toBeLessThan(0.1);
  });

  test.each([
    ["a close win goes up one", 10, 5, 3, 500, 11],
    ["a clear win leaps towards the player's own speed", 10, 5, 0, 500, 23],
    ["a clear win over a cat that slipped still goes up", 10, 5, 1, 2000, 11],
    ["the top is the top", 30, 5, 0, 0, 30],
    ["a close loss stays", 10, 3, 5, 900, 10],
    ["a heavy loss goes down", 10, 1, 5, 900, 8],
    ["false claims make it no worse than no points", 10, -7, 5, 900, 6],
    ["the foot is the foot", 2, 0, 5, 900, 1],
  ])("the suggestion: %s", (_title, rung, points, catsPoints, reactionMs, suggested) => {
    expect(suggestAfter({ rung, isWon: points === 5, points, catsPoints, reactionsMs: [reactionMs] })).toBe(suggested);
  });
});

describe("a match on a rung", () => {
  async function onRung(rung) {
    const sim = await simulatedTable(numba, { kind: "ladder", rung, players: 1 });
    const guest = { id: "id0", token_hash: "", name: "Mina", face: "tabby", created_at: 0, seen_at: 0 };
    await sim.store.db.insertInto("guests").values(guest).execute();
    await sim.wait(3000, () => sim.table.phase === "playing");
    const state = () => sim.table.play.match.state;
    const isHit = () => numba.claims.sight(viewOf(numba, state(), 0)).claim === "right";
    const isOver = () => sim.table.phase === "over";
    async function flipToHit() {
      while (!isHit() && !isOver()) {
        const { version } = sim.table;
        if (state().turn === 0) await sim.flip(0);
        await sim.wait(20_000, () => sim.table.version > version);
      }
    }
    /** Claims each hit after `reactionMs`, unless the cat has taken it or covered it. */
    async function playOut(reactionMs) {
      for (await flipToHit(); !isOver(); await flipToHit()) {
        const { version } = sim.table;
        await sim.wait(reactionMs, () => sim.table.version > version);
        if (sim.table.version === version) await sim.claim(0);
        await sim.wait(1000, () => sim.table.version > version);
      }
    }
    return Object.assign(sim, { state, flipToHit, playOut, progress: () => progressOf(sim.store.db, "id0") });
  }

  test("a win stores its star with the result, beside earlier ones, and suggests a rung by the player's speed", async () => {
    const sim = await onRung(4);
    await sim.store.db.insertInto("ladders").values({ player_id: "id0", stars: "[2,4,11]", suggested: 1 }).execute();
    await sim.playOut(800);
    expect(sim.table.result.winner).toBe(0);
    expect(await sim.progress()).toEqual({ stars: [2, 4, 11], suggested: 16 });
  });

  test("a restart keeps the cat and the rung, and the star is still won", async () => {
    const sim = await onRung(5);
    await sim.flip(0);
    await sim.restart();
    await sim.join(0);
    await sim.wait(3000, () => sim.table.phase === "playing");
    expect(sim.table.seats.names).toEqual(["Mina", "Pudding"]);
    await sim.playOut(500);
    expect((await sim.progress()).stars).toEqual([5]);
  });

  test("a loss wins no star, and suggests a slower cat", async () => {
    const sim = await onRung(30);
    await sim.playOut(900);
    const { stars, suggested } = await sim.progress();
    expect([sim.table.result.winner, stars]).toEqual([1, []]);
    expect(suggested).toBeLessThan(30);
  });

  test("a hit that shows during a drop goes to the cat, however quickly the player then claims", async () => {
    const sim = await onRung(1);
    for (const _ of range(4)) {
      await sim.flipToHit();
      const [own, cats] = sim.state().race.points;
      await sim.drop(0);
      await sim.wait(60_000);
      await sim.join(0);
      expect(await sim.claim(0)).toMatchObject({ reason: "counting-down" });
      await sim.wait(3000, () => sim.table.phase === "playing");
      await sim.wait(1);
      await sim.send(0, "claim", { version: sim.table.version, reactionMs: 0 });
      await sim.wait(200);
      expect(sim.state().race.points).toEqual([own, cats + 1]);
    }
  });

  test("dropping again and again does not make the cat miscount", async () => {
    const sim = await onRung(30);
    const isNearMiss = () => {
      const tops = topCards(viewOf(numba, sim.state(), 0).board);
      const gaps = FRUITS.map((fruit) => Math.abs(total(tops, fruit) - sim.state().number));
      return Math.min(...gaps) === 1;
    };
    while (sim.state().turn !== 0 || !isNearMiss()) {
      if (sim.state().turn === 0) await sim.flip(0);
      await sim.wait(5000);
    }
    const { version } = sim.table;
    for (const _ of range(100)) {
      await sim.drop(0);
      await sim.join(0);
      await sim.wait(5000);
    }
    expect([sim.table.phase, sim.table.version]).toEqual(["playing", version]);
  });

  test("a drop with no hit showing costs nothing, and nobody plays for an idle player", async () => {
    const sim = await onRung(1);
    await sim.drop(0);
    await sim.wait(120_000);
    await sim.join(0);
    await sim.wait(120_000);
    expect([sim.table.phase, sim.table.play.match.actionCount]).toEqual(["playing", 0]);
  });

  test("leaving closes the table at once, so no bot plays on, and it is no loss", async () => {
    const sim = await onRung(1);
    await sim.flipToHit();
    await sim.leave(0);
    await sim.wait(1000, () => sim.heard("dismissed").length > 0);
    expect(sim.heard("dismissed")).toMatchObject([{ closeCode: CLOSE_CODES.tableClosed }]);
    expect(await sim.progress()).toEqual({ stars: [], suggested: null });
  });

  test("a finished table waits a minute for a reload, and then closes", async () => {
    const sim = await onRung(1);
    await sim.send(0, "resign");
    await sim.drop(0);
    await sim.wait(59_000);
    expect(sim.heard("dismissed")).toEqual([]);
    await sim.wait(2000);
    expect(sim.heard("dismissed")).toHaveLength(1);
  });

  test.each([
    ["configure", { botReactionMs: 2500 }, "private-only"],
    ["handicap", { seat: 1, delayMs: 3000 }, "private-only"],
    ["pause", {}, "private-only"],
    ["remove", { seat: 1 }, "private-only"],
    ["sitOut", {}, "private-only"],
    ["standIn", { seat: 0 }, "no-stand-ins"],
    ["skip", {}, "people-playing"],
    ["start", {}, "under-way"],
  ])("%s is refused", async (type, payload, reason) => {
    expect(await (await onRung(30)).send(0, type, payload)).toMatchObject({ reason });
  });
});

describe("over the wire", () => {
  const server = useServer({ limits: "on", "trust-proxy": 1 });
  const ladderOf = ({ id }) => api(server, "GET", `/api/players/${id}/ladder`);

  test("a rung is open at once to its guest alone, is unlisted and unrated, and goes when the guest does", async () => {
    const [guest, other] = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
    expect((await ladderOf(guest)).body).toEqual({ stars: [], suggested: null });
    const mina = await enter(server, "create", "ladder", { rung: 30 }, guest);
    expect(mina.state).toMatchObject({ kind: "ladder", seats: [{ name: "Mina" }, { name: "Pepper", bot: true }] });
    for (const options of [{}, { next: true }, { takeBotSeat: true }, { watch: true }])
      await expect(enter(server, "joinById", mina.code, options, other)).rejects.toHaveProperty("code");
    expect((await api(server, "GET", "/api/tables")).body.tables).toEqual([]);

    await mina.inPhase("playing");
    mina.send("resign");
    await mina.inPhase("over");
    expect(await mina.refusal("rematch")).toMatchObject({ reason: "over" });
    expect((await ladderOf(guest)).body).toEqual({ stars: [], suggested: 26 });
    expect((await api(server, "GET", `/api/players/${guest.id}`)).body.games).toBe(0);
    const { body: record } = await api(server, "GET", `/api/matches/${mina.state.matchId}`);
    expect(record.options).toMatchObject({ hitsToWin: 5, botReactionMs: 350 });
    expect(() => verifyMatch(JSON.stringify(record))).not.toThrow();

    await api(server, "DELETE", "/api/me", guest);
    expect((await ladderOf(guest)).status).toBe(404);
    expect(await server.services.store.db.selectFrom("ladders").selectAll().execute()).toEqual([]);
  });

  test.each([
    [{}, "rung"],
    [{ rung: 0 }, "rung"],
    [{ rung: 31 }, "rung"],
    [{ rung: 1.5 }, "rung"],
    [{ rung: 30, botReactionMs: 2500 }, "botReactionMs"],
    [{ rung: 30, private: true }, "private"],
    [{ rung: 30, watch: true }, "watch"],
  ])("%j is refused", async (options, field) => {
    const refused = enter(server, "create", "ladder", options, await newGuest(server, "Mina"));
    await expect(refused).rejects.toMatchObject({ code: 400, message: expect.stringContaining(field) });
  });

  test("it needs a token", async () => {
    await expect(enter(server, "create", "ladder", { rung: 1 })).rejects.toMatchObject({ code: 401 });
  });

  test("rungs count against an address's new tables", async () => {
    const { token } = await newGuest(server, "Mina");
    const headers = {
      "Content-Type": "application/json",
      Authorization: `Bearer ${token}`,
      "X-Forwarded-For": "192.0.2.7",
    };
    const create = () =>
      fetch(`${server.url}/matchmake/create/ladder`, { method: "POST", headers, body: '{"rung":1}' });
    const statuses = (await Promise.all(range(PER_MINUTE + 1).map(create))).map(({ status }) => status);
    expect(statuses.filter((status) => status !== 200)).toEqual([429]);
  });
});
