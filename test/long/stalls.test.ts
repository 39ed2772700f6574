// The real server in a process of its own, frozen by SIGSTOP while presses are on their way.
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test } from "vitest";
import { MAX_SILENCE_MS } from "../../server/hosting/connection.ts";
import { sight } from "../../shared/games/numba/view.ts";
import { leaveAll, startTable } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";
import { api, scratchFolder } from "../support/server.ts";

let server;
beforeEach(async () => {
  server = await spawnServer(scratchFolder());
});
afterEach(leaveAll);

async function frozen(durationMs, meanwhile = () => {}) {
  server.child.kill("SIGSTOP");
  await Promise.all([sleep(durationMs), meanwhile()]);
  server.child.kill("SIGCONT");
}

async function flip(players) {
  const { version, turn } = players[0].state;
  players[turn].move({ type: "flip" });
  await Promise.all(players.map((player) => player.until((state) => state.version > version)));
}

const isHit = (player) => sight(player.view).claim === "right";

/** The deal is the server's own, so tables are dealt until one shows a hit after flips that `isWanted`. */
async function tableWithHit(options, isWanted = () => true) {
  for (;;) {
    const players = await startTable(server, "numba", 2, { number: 3, ...options });
    await players[0].inPhase("playing");
    while (!isHit(players[0]) && players[0].state.board.lastChance < 0) await flip(players);
    if (isHit(players[0]) && isWanted(players[0].state.board)) return players;
    await leaveAll();
  }
}

test.each([
  [400, 0],
  [400, 1],
  [1500, 0],
  [1500, 1],
])("frozen for %i ms, the quicker press of seat %i wins, and is no evidence", async (durationMs, quick) => {
  const players = await tableWithHit();
  const shownAt = performance.now();
  const reports = [];
  function press(player) {
    reports[player.seat] = Math.floor(performance.now() - shownAt);
    player.claim(reports[player.seat]);
  }
  await frozen(durationMs, async () => {
    await sleep(100);
    press(players[quick]);
    await sleep(100);
    press(players[1 - quick]);
  });
  await players[0].until(() => players[0].claims.length === 2);
  expect(players[0].claims).toMatchObject([
    { seat: quick, outcome: "won", reactionMs: reports[quick] },
    { seat: 1 - quick, outcome: "late" },
  ]);
  players[0].send("resign");
  await players[0].inPhase("over");
  const { actions } = (await api(server, "GET", `/api/matches/${players[0].state.matchId}`)).body;
  expect(actions.at(-2).claims[0].timed).toBe(false);
});

test("a timely shout on a last card wins, although the freeze outlasts the last chance", async () => {
  const players = await tableWithHit({ cardsEach: 1 }, ({ lastChance }) => lastChance === 0);
  await frozen(1000, () => sleep(50).then(() => players[0].claim(50)));
  await players[0].until(({ phase }) => phase === "over" || players[0].claims.length > 0);
  expect([players[0].claims[0]?.outcome, players[0].state.phase]).toEqual(["won", "playing"]);
});

test("a hit that has been won is not won again by a claim that a freeze held up", async () => {
  const [mina, theo] = await tableWithHit();
  const { version } = theo.state;
  mina.claim();
  await mina.until(() => mina.claims.length === 1);
  await frozen(1500, () => theo.claim(0, version));
  await theo.until(() => theo.claims.length === 2 || theo.received("refused").length > 0);
  expect(theo.claims.filter(({ outcome }) => outcome === "won")).toMatchObject([{ seat: 0 }]);
});

test("a long freeze uses up no turn clock, drops no socket, slows no link and is no flood", async () => {
  const [mina, theo] = await startTable(server, "bananya", 2, { turnSeconds: 3 });
  await frozen(MAX_SILENCE_MS + 500, async () => {
    for (let sent = 0; sent < 150; sent++) theo.send("back");
    await sleep(MAX_SILENCE_MS);
    mina.move({ type: "draw", from: "pile" });
  });
  await Promise.all([mina.until(({ version }) => version === 2), theo.roundTrip()]);
  expect([mina.received("timedOut"), mina.received("refused")]).toEqual([[], []]);
  expect(mina.state.seats.map(({ connected, link }) => [connected, link])).toEqual([
    [true, "good"],
    [true, "good"],
  ]);
});
