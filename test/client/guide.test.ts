import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { GAME_ENTRIES } from "../../client/games/index.ts";
import { isAskedFor, playStep, startGuided } from "../../client/guide/script.ts";
import { PLAYER } from "../../client/table/local-match.ts";
import { viewOf } from "../../shared/game.ts";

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

describe.each(GAME_ENTRIES)("the guided game of $title", (entry) => {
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
