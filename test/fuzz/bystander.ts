import { expect } from "vitest";
import { viewOf } from "../../shared/game.ts";
import { fruitNinja } from "../../shared/games/fruit-ninja/index.ts";
import { createRandom } from "../../shared/random.ts";
import { verifyMatch } from "../../shared/verify.ts";
import { startTable, withoutEmptyLists } from "../support/players.ts";
import { api } from "../support/server.ts";

function askForRematches(player) {
  let lastMatchId;
  return player.onChange(() => {
    const { phase, matchId } = player.state;
    if (phase !== "over" || matchId === lastMatchId) return;
    lastMatchId = matchId;
    player.send("rematch");
  });
}

function whoIsHere({ seats, watchers }) {
  return JSON.stringify([
    watchers,
    seats.map(({ name, sessionId, connected, bot }) => [name, sessionId, connected, bot]),
  ]);
}

/** Two people who play match after match at a table of their own, and note whatever is not their own doing. */
export async function startBystanders(server) {
  const players = await startTable(server, fruitNinja.id, 2);
  const [mina] = players;
  const company = whoIsHere(mina.state);
  const oddities = new Set();
  const seen = new Map();

  function takeNotes(player) {
    const { state, closeCode, messages } = player;
    if (closeCode) oddities.add(`closed with ${closeCode}`);
    if (state.phase === "paused") oddities.add(`paused for ${state.pausedFor}`);
    if (whoIsHere(state) !== company) oddities.add(whoIsHere(state));
    for (const { type, payload } of messages.splice(0)) {
      // The host's notices are meant for everyone.
      if (type === "notice") continue;
      // A player who is quicker than the answer to their last move sends it twice.
      if (type !== "events" && payload.code !== "stale") oddities.add(JSON.stringify({ type, payload }));
    }
    if (player === mina && state.dealt) seen.set(state.version, { matchId: state.matchId, view: player.view });
  }

  const stops = players.flatMap((player) => {
    player.room.onDrop((code) => oddities.add(`dropped with ${code}`));
    takeNotes(player);
    return [
      player.onChange(() => takeNotes(player)),
      player.autoplay(createRandom("bystander", String(player.seat))),
      askForRematches(player),
    ];
  });

  return {
    async expectUndisturbed() {
      const { version } = mina.state;
      await mina.until((state) => state.version > version || oddities.size > 0);
      expect([...oddities]).toEqual([]);
    },

    /** Stops playing, and checks that they were shown every version, with the cards that its record has. */
    async expectTrueRecords() {
      const last = await mina.until(({ phase, version }) => phase === "playing" && version);
      for (const stop of stops) stop();
      mina.send("resign");
      await mina.inPhase("over");
      for (let version = 1; version <= last; ) {
        const { body } = await api(server, "GET", `/api/matches/${seen.get(version).matchId}`);
        for (const { match } of verifyMatch(JSON.stringify(body)).history.slice(0, last + 1 - version)) {
          const stored = viewOf(fruitNinja, match.state, mina.seat);
          expect(withoutEmptyLists(seen.get(version++).view)).toEqual(withoutEmptyLists(stored));
        }
      }
    },
  };
}
