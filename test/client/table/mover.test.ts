import { signal } from "@preact/signals";
import { describe, expect, test, vi } from "vitest";
import { narrate as bananya } from "../../../client/games/bananya/narration.ts";
import { narrate as fruitNinja } from "../../../client/games/fruit-ninja/narration.ts";
import { narrate as numba } from "../../../client/games/numba/narration.ts";
import { LiveMatch } from "../../../client/table/screens/live-match.ts";
import { Replay } from "../../../client/table/screens/replay.ts";
import { viewOf } from "../../../shared/game.ts";
import { findGame } from "../../../shared/games/index.ts";
import { range } from "../../../shared/lists.ts";
import { randomPlayout } from "../../support/playouts.ts";

// The catalogues ask the browser for its language as they load.
vi.hoisted(() => {
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("navigator", { languages: ["en"] });
});

const SEATS = ["Mina", "Theo", "Ama"].map((name) => ({ name, face: "tabby", bot: false, connected: true }));
const CHOICE = "(flipped|draws|takes|discards|also discards|makes|demands|steals|cuts|saves|uses|lets)";

/** What a phone shows: the log's last line, or the news in its place. */
const shown = ({ log, news }) => [log.value.at(-1).text, news.value?.text].filter(Boolean);

describe.each(Object.entries({ numba, bananya, "fruit-ninja": fruitNinja }))("in %s", (id, narrate) => {
  const game = findGame(id);
  const gameTable = { game, narrate };
  const matches = range(3).map((seed) => [...randomPlayout(game, { seed: `${seed}`, seats: 3, options: {} })]);
  const moves = matches.flatMap((steps) => steps.slice(0, 300).filter(({ action }) => action.type === "move"));

  /** What Mina's page shows of one move, which comes after the messages in `heard`. */
  function live({ before, match, events }, { heard = [], standIn, status = "player" } = {}) {
    const seats = SEATS.map((occupant, seat) => ({
      ...occupant,
      status: seat === standIn ? status : "player",
      bot: seat === standIn,
    }));
    const tableAt = ({ state, actionCount }, events) => ({
      ...viewOf(game, state, 0),
      ...{ matchId: "m", version: actionCount, phase: "playing", dealt: true, me: 0, options: { private: true } },
      game: game.id,
      seats,
      bench: [],
      removed: [],
      events: events.map((event) => game.viewEvent(event, 0)),
    });
    const listeners = [];
    const listen = (listener) => listeners.push(listener) && (() => {});
    const session = { table: signal(tableAt(before, [])), link: signal("connected"), listen };
    const liveMatch = new LiveMatch(session, gameTable);
    const stop = liveMatch.follow();
    for (const message of heard) listeners[0](message);
    session.table.value = tableAt(match, events);
    stop();
    return shown(liveMatch.commentary);
  }

  const byTheClock = (seat) =>
    new RegExp(`^${["Your", "Theo’s", "Ama’s"][seat]} time is up\\. .*The clock ${CHOICE}|time is up\\. The litter`);

  test("every move of the clock is told as the clock's, and is news", () => {
    for (const step of moves) {
      const { seat } = step.action;
      const said = live(step, { heard: [{ type: "timedOut", message: { seat } }] });
      expect(said).toEqual(Array(2).fill(expect.stringMatching(byTheClock(seat))));
    }
  });

  test("every move of a stand-in is told as the stand-in's", () => {
    for (const step of moves) {
      const { seat } = step.action;
      const [logged] = live(step, { standIn: seat });
      expect(logged).toMatch(new RegExp(`${["Your", "Theo’s", "Ama’s"][seat]} stand-in ${CHOICE}`));
    }
  });

  test.each(["resigned", "left"])(
    "what a bot wins in the seat of a player who has %s is told as the bot's",
    (status) => {
      const isWin = ({ type }) => type === "won" || type === "collected";
      const wins = matches.flat().filter(({ events }) => events.some(isWin));
      expect(wins.length).toBeGreaterThan(2);
      for (const step of wins) {
        const { seat } = step.events.find(isWin);
        const told = live(step, { standIn: seat, status }).join(" ");
        expect(told).toMatch(new RegExp(`${["Your", "Theo’s", "Ama’s"][seat]} stand-in (takes \\d|has all|wins)`));
      }
    },
  );

  test("a player's own move is theirs, while another has a stand-in", () => {
    for (const step of moves) {
      expect(live(step, { standIn: (step.action.seat + 1) % 3 }).join()).not.toMatch(/clock|stand-in|time is up/);
    }
  });

  test("a replay tells the clock's moves and the stand-ins' from the players' own", () => {
    const steps = matches[0].slice(0, 40);
    const actions = steps.map(({ action }, index) =>
      action.type === "move" && index % 3 === 1 ? { ...action, type: "timeout" } : action,
    );
    const standInMoves = [...actions.keys()].filter((index) => actions[index].type === "move" && index % 3 === 2);
    const match = {
      id: "m",
      seats: SEATS.map((occupant, seat) => ({ ...occupant, playerId: seat === 0 ? "mina" : "" })),
      options: { private: true },
      actions,
      lateClaims: [],
      leavers: [],
      takeovers: [],
      standInMoves,
    };
    const replay = new Replay({ match, history: [{ match: steps[0].before, events: [] }, ...steps] }, gameTable, [
      "mina",
    ]);
    const stop = replay.follow();
    for (const [index, { type, seat }] of actions.entries()) {
      replay.seek(index + 1);
      expect(shown(replay.commentary)[0].includes("stand-in")).toBe(standInMoves.includes(index));
      for (const words of shown(replay.commentary))
        expect(byTheClock(seat).test(words), words).toBe(type === "timeout");
    }
    stop();
  });
});
