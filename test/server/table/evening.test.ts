import { describe, expect, test } from "vitest";
import { MAX_FORMER_PLAYERS, MAX_PEOPLE, People } from "../../../server/table/people.ts";
import { saveTable } from "../../../server/table/queries.ts";
import { bananya } from "../../../shared/games/bananya/index.ts";
import { fruitNinja } from "../../../shared/games/fruit-ninja/index.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { range } from "../../../shared/lists.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

const NEXT = { next: true };

/** Ends the match that is being played, at any size of table. */
async function finish(sim) {
  await sim.wait(3000, () => sim.table.phase === "playing");
  await sim.change(({ play }) => play.stopForTime());
  expect(sim.table.phase).toBe("over");
}

async function afterMatch(options, game = numba) {
  const sim = await simulatedTable(game, options);
  await sim.start();
  await finish(sim);
  return sim;
}

/** Two players, of whom Theo has just won. */
async function wonByTheo(options) {
  const sim = await simulatedTable(numba, options);
  await sim.start();
  await sim.send(0, "resign");
  return sim;
}

const seated = ({ table }) => table.seats.all.map(({ person }) => person?.name ?? "bot");
const bench = ({ table }) => table.seats.bench.map(({ name }) => name);
const scores = ({ table }) => Object.fromEntries(table.people.all.map(({ name, wins }) => [name, wins]));

async function restartWith(sim, players) {
  await sim.restart();
  for (const player of players) await sim.join(player);
}

test.each(["at once", "later", "after a restart"])(
  "a winner who is removed while the result is being stored has that win, once, when let back %s",
  async (when) => {
    const sim = await simulatedTable(numba);
    await sim.start();
    const letBack = () => sim.send(0, "letBack", { playerId: "id1" });
    const sent = [
      sim.send(0, "resign"),
      sim.send(0, "remove", { seat: 1 }),
      when === "at once" ? letBack() : undefined,
    ];
    expect(sim.table.phase).toBe("playing");
    expect(await Promise.all(sent)).toEqual([undefined, undefined, undefined]);
    expect(sim.table.seats.all.map(({ occupant }) => [occupant.name, occupant.wins])).toEqual([
      ["Mina", 0],
      ["Theo", 1],
    ]);
    if (when === "after a restart") await restartWith(sim, [0]);
    if (when !== "at once") await letBack();
    await restartWith(sim, [0, 1]);
    expect(scores(sim)).toEqual({ Mina: 0, Theo: 1 });
  },
);

test("clearDelays reaches the seats, the bench and whoever has gone, unless its message is refused", async () => {
  const sim = await simulatedTable(numba, { players: 4 });
  for (const seat of range(4)) await sim.send(0, "handicap", { seat, delayMs: 800 });
  await sim.send(2, "sitOut");
  await sim.leave(3);
  const delays = () => [...sim.table.people.all, ...sim.table.people.former].map(({ handicap }) => handicap.delayMs);
  for (const refused of [{ clearDelays: "yes" }, { clearDelays: true, seats: 99 }])
    expect(await sim.send(0, "configure", refused)).toMatchObject({ code: "bad-message" });
  await sim.send(0, "configure", { pace: "normal", clearDelays: false });
  expect(delays()).toEqual([800, 800, 800, 800]);
  await sim.send(0, "configure", { pace: "normal", clearDelays: true });
  await restartWith(sim, range(4));
  expect(delays()).toEqual([0, 0, 0, 0]);
});

describe("a latecomer who asks for the next match", () => {
  test("takes a free seat between matches, holds nobody up, and has no part in the finished one", async () => {
    const sim = await wonByTheo({ seats: 3 });
    expect(await sim.join(2)).toMatchObject({ failure: "finished" });
    await sim.join(2, NEXT);
    await restartWith(sim, [0, 1, 2]);
    expect([seated(sim), sim.table.result.places]).toEqual([
      ["Mina", "Theo", "Ama"],
      [2, 1],
    ]);
    expect(await sim.claim(2)).toMatchObject({ reason: "over" });
    for (const player of [0, 1]) await sim.send(player, "rematch");
    await sim.wait(3001);
    expect([sim.table.phase, sim.table.play.match.seats]).toEqual(["playing", 3]);
  });

  test("takes a bot's seat at a full table, the winner's last, and never its score", async () => {
    const sim = await afterMatch({ players: 1, bots: 2, cardsEach: 5 });
    await sim.change((table) => {
      table.result = { ...table.result, winner: 2 };
      table.seats.at(2).occupant.wins = 3;
    });
    await sim.join(1, NEXT);
    expect(seated(sim)).toEqual(["Mina", "Theo", "bot"]);
    await sim.join(2, NEXT);
    expect([seated(sim), scores(sim).Ama]).toEqual([["Mina", "Theo", "Ama"], 0]);
    await sim.send(0, "start");
    expect([seated(sim), sim.table.options.bots]).toEqual([["Mina", "Theo", "Ama"], 0]);
  });

  test("waits on the bench in mid-match, also across a restart, and is dealt in next", async () => {
    const sim = await simulatedTable(numba, { seats: 4 });
    await sim.start();
    await sim.join(2, NEXT);
    await restartWith(sim, [2, 1, 0]);
    expect([seated(sim), bench(sim)]).toEqual([["Mina", "Theo"], ["Ama"]]);
    for (const type of ["resign", "back"]) expect(await sim.send(2, type)).toMatchObject({ reason: "watching" });
    expect([await sim.flip(2), await sim.claim(2)]).toMatchObject([{ reason: "watching" }, { reason: "watching" }]);
    await finish(sim);
    for (const player of [0, 1]) await sim.send(player, "rematch");
    // The restart comes between the line-up and the deal.
    await restartWith(sim, [0, 1, 2]);
    await sim.wait(3001);
    expect([sim.table.phase, seated(sim), bench(sim)]).toEqual(["playing", ["Mina", "Theo", "Ama"], []]);
  });

  test("stays on the bench while people fill the table, and gets the seat of one who leaves", async () => {
    const sim = await wonByTheo();
    await sim.join(2, NEXT);
    await sim.send(0, "start");
    expect([seated(sim), bench(sim)]).toEqual([["Mina", "Theo"], ["Ama"]]);
    await finish(sim);
    await sim.leave(0);
    await sim.send(1, "rematch");
    expect(seated(sim)).toEqual(["Ama", "Theo"]);
  });

  test("is not dealt in while away, and is kept on the bench for ten minutes", async () => {
    const sim = await simulatedTable(numba, { seats: 3, turnSeconds: 0 });
    await sim.start();
    await sim.join(2, NEXT);
    await sim.drop(2);
    await sim.send(0, "resign");
    await sim.send(0, "start");
    await sim.wait(599_999);
    expect([seated(sim), bench(sim)]).toEqual([["Mina", "Theo"], ["Ama"]]);
    await sim.wait(2);
    expect(bench(sim)).toEqual([]);
  });

  test("is not dealt in among strangers after dropping from their new seat", async () => {
    const sim = await simulatedTable(numba, { kind: "quick" });
    await sim.wait(20_000, () => sim.table.phase === "playing");
    await finish(sim);
    await sim.join(2, NEXT);
    await sim.drop(2);
    for (const player of [0, 1]) await sim.send(player, "rematch");
    await sim.wait(20_000, () => sim.table.phase === "playing");
    expect([sim.table.phase, seated(sim)]).toEqual(["playing", ["Mina", "Theo", "bot"]]);
  });

  test("cannot look on where watchers are kept out, but can sit down between matches", async () => {
    const sim = await simulatedTable(numba, { seats: 3, watchers: false });
    await sim.start();
    expect(await sim.join(2, NEXT)).toMatchObject({ failure: "started", watchable: false });
    await finish(sim);
    expect([await sim.join(2, NEXT), await sim.join(3, NEXT)]).toMatchObject([undefined, { failure: "finished" }]);
  });

  test("changes nothing before the first match", async () => {
    expect(await (await simulatedTable(numba)).join(2, NEXT)).toMatchObject({ failure: "full" });
  });

  test(`is refused once the table has ${MAX_PEOPLE} people`, async () => {
    const sim = await wonByTheo();
    for (const player of range(MAX_PEOPLE).slice(2)) expect(await sim.join(player, NEXT)).toBeUndefined();
    expect(await sim.join(MAX_PEOPLE, NEXT)).toMatchObject({ watchable: true });
  });

  test("can be removed from the bench by the host, and let back", async () => {
    const sim = await wonByTheo();
    await sim.join(2, NEXT);
    expect(await sim.send(1, "removeFromBench", { index: 0 })).toMatchObject({ reason: "host-only" });
    expect(await sim.send(0, "removeFromBench", { index: 1 })).toMatchObject({ reason: "not-another-person" });
    await sim.send(0, "removeFromBench", { index: 0 });
    expect([bench(sim), await sim.join(2, NEXT)]).toMatchObject([[], { reason: "removed-by-host" }]);
    await sim.send(0, "letBack", { playerId: "id2" });
    await sim.join(2, NEXT);
    await sim.leave(1);
    await sim.send(0, "start");
    expect([seated(sim), bench(sim)]).toEqual([["Mina", "Ama"], []]);
  });

  test("has their old score again, and does not become the host by taking seat 0", async () => {
    const sim = await simulatedTable(numba);
    await sim.start();
    await sim.send(1, "resign");
    await sim.leave(0);
    await sim.send(1, "rematch");
    await restartWith(sim, [1]);
    await sim.join(0, NEXT);
    await restartWith(sim, [0, 1]);
    expect([seated(sim), scores(sim), sim.table.seats.host]).toEqual([["Mina", "Theo"], { Mina: 1, Theo: 0 }, 1]);
  });

  test(`a table remembers the scores of the last ${MAX_FORMER_PLAYERS} who left`, () => {
    const people = new People();
    const guest = (index) => ({ playerId: `id${index}`, name: "Mina", face: "tabby" });
    for (const index of range(MAX_FORMER_PLAYERS + 1))
      people.remove(Object.assign(people.add(guest(index)), { wins: 2 }));
    expect([people.add(guest(0)).wins, people.add(guest(1)).wins]).toEqual([0, 2]);
  });
});

test("a duel takes no latecomer, and nobody sits out of it", async () => {
  const sim = await simulatedTable(numba, { kind: "ranked" });
  await sim.wait(20_000, () => sim.table.phase === "playing");
  expect(await sim.join(2, NEXT)).toMatchObject({ failure: "full" });
  expect(await sim.send(0, "sitOut")).toMatchObject({ reason: "private-only" });
});

describe("a player who sits out", () => {
  test("misses only one match, although the server is killed just after storing its deal", async () => {
    const sim = await afterMatch({ players: 3, pace: "fast" });
    await sim.send(2, "sitOut");
    await sim.send(0, "start");
    const { setup } = sim.table;
    await sim.wait(3001);
    // As if no write had followed the deal's.
    await saveTable(sim.store.db, "TABLE", setup, sim.table.setup);
    await restartWith(sim, [0, 1, 2]);
    expect(bench(sim)).toEqual(["Ama"]);
    await finish(sim);
    await sim.send(0, "start");
    expect(seated(sim)).toEqual(["Mina", "Theo", "Ama"]);
  });

  test("is not waited for, misses one match, and keeps their score and the host's role", async () => {
    const sim = await afterMatch({ players: 3 });
    const before = scores(sim);
    await sim.send(0, "sitOut");
    await restartWith(sim, [0, 1, 2]);
    for (const player of [1, 2]) await sim.send(player, "rematch");
    await sim.wait(3001);
    expect([sim.table.phase, seated(sim), bench(sim), scores(sim)]).toEqual([
      "playing",
      ["Theo", "Ama"],
      ["Mina"],
      before,
    ]);
    await finish(sim);
    expect(await sim.send(1, "start")).toMatchObject({ reason: "host-only" });
    await sim.send(0, "start");
    expect(seated(sim)).toEqual(["Theo", "Ama", "Mina"]);
  });

  test("leaves a bot to play the only other person, and then takes its place", async () => {
    const sim = await wonByTheo({ seats: 4 });
    await sim.send(1, "sitOut");
    expect(await sim.send(0, "sitOut")).toMatchObject({ reason: "last-player" });
    await sim.send(0, "rematch");
    expect(seated(sim)).toEqual(["Mina", "bot"]);
    await finish(sim);
    await sim.send(0, "rematch");
    expect(seated(sim)).toEqual(["Mina", "Theo"]);
  });

  test("leaves the other their seat number when a bot comes instead", async () => {
    const sim = await wonByTheo();
    await sim.send(0, "sitOut");
    await sim.send(1, "rematch");
    expect(seated(sim)).toEqual(["bot", "Theo"]);
  });

  test(`frees a seat in the waiting room only until the table has ${MAX_PEOPLE} people`, async () => {
    const sim = await simulatedTable(numba, { players: 1, seats: 2 });
    for (const player of range(MAX_PEOPLE).slice(1)) {
      expect(await sim.join(player)).toBeUndefined();
      await sim.send(player, "sitOut");
    }
    expect(await sim.join(MAX_PEOPLE)).toMatchObject({ failure: "full" });
  });

  test("gives their own seat to whoever waits, and can change their mind in the waiting room", async () => {
    const sim = await afterMatch({ players: 3 });
    await sim.join(3, NEXT);
    await sim.send(1, "sitOut");
    await sim.send(0, "start");
    expect(seated(sim)).toEqual(["Mina", "Kenji", "Ama"]);
    await finish(sim);
    await sim.send(0, "gather");
    await sim.send(0, "configure", { seats: 4 });
    await sim.send(2, "sitOut");
    expect([seated(sim), bench(sim)]).toEqual([["Mina", "Theo", "Kenji"], ["Ama"]]);
    await sim.send(2, "sitOut", { out: false });
    expect(seated(sim)).toEqual(["Mina", "Theo", "Ama", "Kenji"]);
  });
});

describe("between matches the host", () => {
  test("holds the others up for 30 s at most, by not answering", async () => {
    const sim = await wonByTheo();
    await sim.wait(60_000);
    await sim.send(1, "rematch");
    await sim.wait(29_999);
    expect(await sim.send(1, "start")).toMatchObject({ reason: "host-only" });
    await sim.wait(2);
    await sim.send(1, "start");
    expect([sim.table.phase, seated(sim), sim.table.anyoneMayStart]).toEqual(["starting", ["Mina", "Theo"], false]);
  });

  test("changes the options, the bots and who goes first, for the next deal", async () => {
    const sim = await wonByTheo({ seats: 4 });
    expect(await sim.send(1, "configure", { bots: 1 })).toMatchObject({ reason: "host-only" });
    expect(await sim.send(0, "configure", { bots: 3 })).toMatchObject({ reason: "too-few-seats" });
    await sim.send(0, "configure", { bots: 2, number: 9, first: 0 });
    await restartWith(sim, [0, 1]);
    expect([sim.table.phase, seated(sim)]).toEqual(["over", ["Mina", "Theo"]]);
    await sim.start();
    const { first, state } = sim.table.play.match;
    expect([seated(sim), first, state.number]).toEqual([["Mina", "Theo", "bot", "bot"], 0, 9]);
    expect(await sim.send(0, "configure", { bots: 0 })).toMatchObject({ reason: "under-way" });

    await finish(sim);
    await sim.send(0, "configure", { bots: 1, seats: 3 });
    await sim.start();
    expect([seated(sim), sim.table.play.match.first]).toEqual([["Mina", "Theo", "bot"], 1]);
  });

  test("starts without waiting for anyone, and puts nobody out of a public table by that", async () => {
    const sim = await simulatedTable(numba, { kind: "quick" });
    await sim.wait(20_000, () => sim.table.phase === "playing");
    await finish(sim);
    await sim.send(0, "start");
    expect([sim.table.phase, seated(sim)]).toEqual(["starting", ["Mina", "Theo"]]);
  });

  test("goes back to the waiting room, where the score and the version hold, and nothing starts by itself", async () => {
    const sim = await wonByTheo();
    const { version } = sim.table;
    await sim.send(1, "rematch");
    await sim.send(0, "gather");
    await sim.wait(5000);
    await restartWith(sim, [0, 1]);
    expect([sim.table.phase, sim.table.version, scores(sim)]).toEqual(["waiting", version, { Mina: 0, Theo: 1 }]);
    await sim.start();
    expect(await sim.send(0, "gather")).toMatchObject({ reason: "under-way" });
    await sim.send(0, "resign");
    await restartWith(sim, [0, 1]);
    expect([sim.table.version, scores(sim)]).toEqual([version + 2, { Mina: 0, Theo: 2 }]);
  });
});

describe("a removal stays with its own match", () => {
  test("so the bot that played on is no leaver in the next one, by way of the waiting room", async () => {
    const sim = await simulatedTable(numba, { bots: 1 });
    await sim.start();
    await sim.send(0, "remove", { seat: 1 });
    await finish(sim);
    await sim.send(0, "gather");
    await sim.start();
    await finish(sim);
    expect([seated(sim), sim.table.result.leavers]).toEqual([["Mina", "bot"], []]);
  });

  test("so whoever is let back does not get the cards of the next person who was removed from that seat", async () => {
    const sim = await simulatedTable(numba);
    await sim.start();
    await sim.send(0, "remove", { seat: 1 });
    await sim.join(2, NEXT);
    await finish(sim);
    await sim.start();
    expect(seated(sim)).toEqual(["Mina", "Ama"]);
    await sim.send(0, "remove", { seat: 1 });
    await restartWith(sim, [0]);
    await sim.send(0, "letBack", { playerId: "id1" });
    expect(seated(sim)).toEqual(["Mina", "bot"]);
    await sim.send(0, "letBack", { playerId: "id2" });
    expect(seated(sim)).toEqual(["Mina", "Ama"]);
  });
});

describe("a change of game", () => {
  async function change(sim, changes) {
    expect(await sim.send(0, "configure", changes)).toBeUndefined();
    await restartWith(sim, [0, 1]);
    return sim.table.options;
  }

  test("keeps the people, the score and the general options, and drops the old game's own", async () => {
    const sim = await wonByTheo({ seats: 5, pace: "fast", number: 4 });
    const options = await change(sim, { game: "bananya", botLevel: "hard" });
    expect([sim.table.game, sim.table.phase, scores(sim)]).toEqual([bananya, "waiting", { Mina: 0, Theo: 1 }]);
    expect(options).toEqual({ ...options, seats: 4, pace: "fast", botLevel: "hard", turnSeconds: 30 });
    expect(await change(sim, { game: "numba" })).toEqual({ ...options, turnSeconds: 6 });
  });

  test("keeps a turn clock that the host chose, even if it is some game's default", async () => {
    const sim = await simulatedTable(numba, { turnSeconds: 30 });
    await change(sim, { game: "fruit-ninja" });
    expect([sim.table.game, (await change(sim, { game: "numba" })).turnSeconds]).toEqual([fruitNinja, 30]);
  });

  test("has bots make way where the game holds fewer", async () => {
    const sim = await simulatedTable(numba, { bots: 3 });
    await change(sim, { game: "bananya" });
    expect(seated(sim)).toEqual(["Mina", "Theo", "bot", "bot"]);
  });

  test("is refused while too many are seated, until one sits out", async () => {
    const sim = await afterMatch({ players: 5 });
    expect(await sim.send(0, "configure", { game: "bananya" })).toMatchObject({ reason: "too-many-for-game" });
    await sim.send(2, "sitOut");
    await change(sim, { game: "bananya" });
    expect([seated(sim), bench(sim)]).toEqual([["Mina", "Theo", "Kenji", "Lou"], ["Ama"]]);
  });

  test("is refused, and changes nothing, for a bad game or option, or a player without a token", async () => {
    const sim = await wonByTheo({ seats: 3 });
    const { options } = sim.table;
    for (const changes of [
      { game: "chess" },
      { game: null },
      { game: "bananya", number: 4 },
      { game: "bananya", seats: 5 },
    ])
      expect(await sim.send(0, "configure", changes)).toMatchObject({ code: "bad-message" });
    await sim.join(2, { ...NEXT, playerId: "" });
    expect(await sim.send(0, "configure", { game: "bananya" })).toMatchObject({ reason: "needs-tokens" });
    expect([sim.table.game, sim.table.options, sim.heard("reopened")]).toEqual([numba, options, []]);
  });
});

describe("a new name", () => {
  test("is tidied, told apart from another's, kept through a restart, and dealt in", async () => {
    const sim = await simulatedTable(numba, {});
    expect(await sim.send(1, "rename", { name: "  Mina ", face: "pirate" })).toBeUndefined();
    await restartWith(sim, [0, 1]);
    expect([sim.table.seats.names, sim.table.seats.at(1).occupant.face]).toEqual([["Mina", "Mina 2"], "pirate"]);
    await sim.send(1, "rename", { name: "Zelda" });
    await sim.start();
    const dealt = await sim.store.db.selectFrom("match_seats").select(["name", "face"]).orderBy("seat").execute();
    expect(dealt[1]).toEqual({ name: "Zelda", face: "pirate" });
  });

  test.each([
    [" ", "name-empty"],
    ["x".repeat(21), "name-too-long"],
    ["bit.ly/freegems", "name-link"],
    ["Admin", "name-staff"],
  ])("such as %j is refused as %s", async (name, reason) => {
    const sim = await simulatedTable(numba, {});
    expect(await sim.send(1, "rename", { name })).toMatchObject({ code: "bad-message", reason });
    expect(seated(sim)).toEqual(["Mina", "Theo"]);
  });

  test("waits while a match is on the table, and may then come from the bench", async () => {
    const sim = await wonByTheo({ seats: 2 });
    await sim.join(2, NEXT);
    expect(await sim.send(2, "rename", { name: "Zelda" })).toMatchObject({ reason: "already-dealt" });
    await sim.send(0, "gather");
    await sim.send(2, "rename", { name: "Zelda" });
    await restartWith(sim, [0, 1, 2]);
    expect(bench(sim)).toEqual(["Zelda"]);
  });
});
