import fc from "fast-check";
import { expect, test } from "vitest";
import { viewOf } from "../../shared/game.ts";
import { applyAction } from "../../shared/match.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { mutate, mutations, toJson } from "./junk.ts";
import { PLAYED, playedMatches } from "./played.ts";
import { fuzz, TIMEOUT_MS } from "./run.ts";
import { valid } from "./valid.ts";

/** A match at each step that a player can be asked, rare steps as often as common ones. */
function positions(game, options) {
  const byStep = new Map();
  for (const { before } of playedMatches(game, options).flatMap(({ steps }) => steps)) {
    if (!byStep.has(before.state.step)) byStep.set(before.state.step, []);
    byStep.get(before.state.step).push(before);
  }
  return [...byStep.values()];
}

test.each(PLAYED)(
  "at every step of $name, a move is taken if it is legal and refused if it is not",
  ({ name, game, options }) => {
    const steps = positions(game, options);
    const choice = fc.nat();
    const inputs = fc.tuple(choice, choice, fc.oneof(choice, valid(game.moveSchema)), mutations);
    const pick = (items, index) => items[index % items.length];
    fuzz(name, 300, inputs, ([step, position, chosen, changes]) => {
      const match = pick(pick(steps, step), position);
      const seat = match.state.turn;
      const legal = game.legalMoves(viewOf(game, match.state, seat));
      const move = mutate(typeof chosen === "number" ? pick(legal, chosen) : chosen, changes);
      const isTaken = !isRefusal(applyAction(match, { type: "move", seat, move }));
      // The move as it would be stored.
      const stored = JSON.stringify(game.moveSchema.safeParse(move).data);
      expect(isTaken, toJson(move)).toBe(
        legal.some((other) => JSON.stringify(game.moveSchema.parse(other)) === stored),
      );
    });
  },
  TIMEOUT_MS,
);
