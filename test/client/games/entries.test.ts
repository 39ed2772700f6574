// An entry loads with the home page, without the rules, so it repeats a few of their facts.
import { describe, expect, test, vi } from "vitest";
import { findEntry, GAME_ENTRIES } from "../../../client/games/index.ts";
import { GAMES } from "../../../shared/games/index.ts";
import { range } from "../../../shared/lists.ts";
import { MIN_SEATS } from "../../../shared/seats.ts";

// The catalogues ask the browser for its language as they load.
vi.hoisted(() => {
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("navigator", { languages: ["en"] });
});

test("the home page offers each game, with the seats and handicaps that its rules allow", () => {
  const factsOf = ({ id, maxSeats, hasHandicaps }) => ({ id, maxSeats, hasHandicaps });
  expect(GAME_ENTRIES.map(factsOf)).toEqual(GAMES.map(factsOf));
});

describe.each(GAMES)("the waiting room of $id", (game) => {
  test.each(range(game.maxSeats + 1).slice(MIN_SEATS))(
    "offers its options, and only legal values, to %i seats",
    (seats) => {
      const schemas = game.optionSchemas(seats);
      const { options } = findEntry(game.id);
      // The page has the ladder for choosing a bot's speed.
      expect(options.map(({ name }) => name)).toEqual(Object.keys(schemas).filter((name) => name !== "botReactionMs"));
      const refused = options.flatMap(({ name, choices }) =>
        choices({ seats }).filter((value) => !schemas[name].safeParse(value).success),
      );
      expect(refused).toEqual([]);
    },
  );
});

test("a race is offered only deals that are large enough for it", () => {
  const { choices } = findEntry("numba").options.find(({ name }) => name === "cardsEach");
  expect([2, 4, 5].map((seats) => choices({ seats, hitsToWin: 5 }))).toEqual([[12, 15, 20], [12], []]);
});
