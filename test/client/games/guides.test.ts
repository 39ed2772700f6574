import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { figures as bananyaFigures } from "../../../client/games/bananya/figures.ts";
import { figures as ninjaFigures } from "../../../client/games/fruit-ninja/figures.ts";
import { findEntry, GAME_ENTRIES } from "../../../client/games/index.ts";
import { figures as numbaFigures } from "../../../client/games/numba/figures.ts";
import { isAskedFor, playStep, startGuided } from "../../../client/table/guide-script.ts";
import { COACH, PLAYER } from "../../../client/table/local-match.ts";
import { viewOf } from "../../../shared/game.ts";
import { isSpare, oneOfEach } from "../../../shared/games/bananya/cards.ts";

// The catalogues ask the browser for its language as they load.
vi.hoisted(() => {
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("navigator", { languages: ["en"] });
});

/** Plays the script with `choose` picking among all that each step lets the player do. The rules throw at any foul. */
function play(script, choose) {
  const history = [{ match: startGuided(script), events: [] }];
  for (const step of script.steps) {
    const { match } = history.at(-1);
    const acts = [...script.game.legalMoves(viewOf(script.game, match.state, PLAYER)), "claim"];
    const asked = acts.filter((act) => isAskedFor(step, act));
    expect(asked.length > 0, step.say).toBe(step.seat === PLAYER);
    history.push(playStep(match, step, step.seat === PLAYER ? choose(asked) : step.act));
  }
  return history;
}

describe.each(GAME_ENTRIES)("the guided match of $title", (entry) => {
  test("is legal, and the player wins it, whichever of the accepted moves they make", async () => {
    const script = await entry.loadGuide();
    const storyOf = (history) => history.map(({ events }) => events.map(({ type, card }) => [type, card]));
    const story = storyOf(play(script, (asked) => asked[0]));
    fc.assert(
      fc.property(fc.infiniteStream(fc.nat()), (picks) => {
        const history = play(script, (asked) => asked[picks.next().value % asked.length]);
        expect(history.at(-1).match.state.winner).toBe(PLAYER);
        expect(storyOf(history)).toEqual(story);
      }),
      { numRuns: 25 },
    );
  });
});

test("Bananya's guide says that a card is needed only of cards that are", async () => {
  const script = await findEntry("bananya").loadGuide();
  const history = play(script, (asked) => asked[0]);
  const discards = [...script.steps.entries()].filter(([, { seat, act }]) => seat === PLAYER && act.type === "discard");
  const spares = discards
    .map(([index]) => history[index].match.state.hands[PLAYER])
    .map((hand) => oneOfEach(hand).filter((card) => isSpare(hand, card)));
  expect(spares).toEqual([["daddy"], ["pirate"]]);
  expect(discards.map(([, { act }]) => [act.card])).toEqual(spares);
});

test.each([
  { game: "numba", figures: numbaFigures, player: [2, undefined, 0], coach: [0, undefined, 1] },
  { game: "bananya", figures: bananyaFigures, player: ["10/10", 2, 0], coach: ["5/10", 0, 0] },
  { game: "fruit-ninja", figures: ninjaFigures, player: [11, 3, 0], coach: [8, 0, 1] },
])("the end card's figures tell each seat's part in the guided match of $game", async (expected) => {
  const history = play(await findEntry(expected.game).loadGuide(), (asked) => asked[0]);
  const story = { actions: [], events: history.flatMap(({ events }) => events), end: history.at(-1).match.state };
  const figuresOf = (seat) => expected.figures.map((figure) => figure.of(story, seat));
  expect([figuresOf(PLAYER), figuresOf(COACH)]).toEqual([expected.player, expected.coach]);
});
