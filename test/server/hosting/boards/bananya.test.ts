import { expect, test } from "vitest";
import { bananya } from "../../../../shared/games/bananya/index.ts";
import { enter, startTable } from "../../../support/players.ts";
import { newGuest, useServer } from "../../../support/server.ts";

const server = useServer();
const TEN = ["bananya", "baby", "bananyako", "bunch", "calico", "daddy", "long-haired", "mackerel", "pirate", "tabby"];

/** Two players, with the state changed as given and shown to them at the end of a pause. */
async function given(changes, guests = []) {
  const players = await startTable(server, "bananya", 2, {}, guests);
  const room = server.colyseus.getRoomById(players[0].code);
  const { play } = room.table.view;
  play.match = { ...play.match, state: { ...play.match.state, ...changes } };
  play.step.continueAt(1, play.match.state);
  play.run();
  room.table.audience.sync();
  await Promise.all(players.map((player) => player.roundTrip()));
  return players;
}

const ownCards = (player) => player.state.board.hands[player.seat].cards;

test.each([
  ["Bananyako", [{ type: "discard", card: "bananyako" }]],
  [
    "Pirate",
    [
      { type: "discard", card: "pirate" },
      { type: "choose", card: "calico" },
    ],
  ],
])("a NYA on a complete hand wins although a %s lands while it is on its way", async (_power, moves) => {
  const [mina, theo] = await given({ step: "discard", hands: [["bananyako", "pirate", "baby"], TEN] });
  for (const move of moves) {
    const { version } = mina.state;
    mina.move(move);
    await mina.until((state) => state.version > version);
  }
  theo.claim(undefined, 1);
  await theo.inPhase("over");
  expect(theo.state.winner).toBe(1);
  expect(new Set(ownCards(theo)).size).toBeLessThan(10);
});

test("two who shout together get one winner and a photo finish", async () => {
  const [mina, theo] = await given({ hands: [TEN, TEN] });
  mina.claim();
  theo.claim();
  await mina.until(() => mina.claims.length === 2);
  expect(mina.claims).toMatchObject([
    { seat: mina.state.winner, outcome: "won" },
    { seat: 1 - mina.state.winner, outcome: "late", behindMs: expect.any(Number) },
  ]);
});

test("a false NYA costs two cards, and a draw from the litter box that it changed is stale", async () => {
  const [mina, theo] = await given({ litter: ["daddy"], hands: [["tabby"], ["baby", "baby", "baby"]] });
  theo.claim();
  await mina.until((state) => state.version === 2);
  expect(mina.state.board).toMatchObject({ litter: ["daddy", "baby", "baby"], hands: [{ count: 1 }, { count: 1 }] });
  expect(await mina.refusal("move", { version: 1, type: "draw", from: "litter" })).toMatchObject({ code: "stale" });
  mina.send("move", { version: 1, type: "draw", from: "pile" });
  await mina.until((state) => state.board.step === "discard");
});

test("an illegal move is refused with the reason, and the step stays open", async () => {
  const [mina] = await given({ step: "discard", locked: "tabby", hands: [["tabby", "bananya"], ["baby"]] });
  expect(await mina.refusal("move", { version: 1, type: "discard", card: "tabby" })).toMatchObject({
    code: "illegal-move",
  });
  mina.move({ type: "discard", card: "bananya" });
  await mina.until((state) => state.turn === 1);
});

test("a hand is whole after every rejoin, also while the cards keep moving", async () => {
  const guest = await newGuest(server, "Mina");
  server.secrets.push("22".repeat(32));
  let [mina] = await startTable(server, "bananya", 4, { botLevel: "easy" }, [guest]);
  const { table } = server.colyseus.getRoomById(mina.code);
  // The table moves for all four as fast as it can, so that patches race each rejoin.
  const standInForAll = ({ seats }) => {
    for (const seat of seats.all) seat.missedTurns = 2;
    seats.unattendedActions = 0;
  };
  const stubborn = setInterval(() => table.change(standInForAll), 1);
  const hands = new Map();
  const { host } = table.view.play;
  const show = host.show.bind(host);
  host.show = (action, after, events) => {
    hands.set(table.view.version, bananya.board(after.state, 0).hands[0].cards);
    show(action, after, events);
  };

  let compared = 0;
  try {
    for (let round = 0; round < 25; round++) {
      if (round % 3 === 2) {
        mina.room.connection.close(4010);
        await new Promise((resolve) => mina.room.onReconnect.once(resolve));
      } else mina = await enter(server, "joinById", mina.code, {}, guest);
      await mina.roundTrip();
      const { version } = mina.state;
      await mina.until((state) => {
        if (hands.has(state.version)) expect(ownCards(mina) ?? []).toEqual(hands.get(state.version));
        compared++;
        return state.version > version + 5;
      });
    }
  } finally {
    clearInterval(stubborn);
  }
  expect(compared).toBeGreaterThan(25);
});
