import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BOT_LEVELS } from "../../../shared/bots.ts";
import { viewOf } from "../../../shared/game.ts";
import { GAMES } from "../../../shared/games/index.ts";
import { range } from "../../../shared/lists.ts";
import { applyAction } from "../../../shared/match.ts";
import { createRandom } from "../../../shared/random.ts";
import { isRefusal } from "../../../shared/refusal.ts";
import { advance, botPlayout, randomPlayout } from "../../support/playouts.ts";
import { dealsOf, expectSoundPlayout, QUICK_SHARE, VARIANTS } from "../../support/sound-playout.ts";

// Each game has a `kit.ts` beside its own tests: `playouts` (how many to run), `cards(state)` (every card,
// wherever it lies) and `scrambleSecrets(state, viewer, random)` (changes all that the viewer may not know).
const kits = import.meta.glob("./*/kit.ts", { eager: true });

function deepFreeze(value) {
  if (typeof value !== "object" || Object.isFrozen(value)) return value;
  for (const child of Object.values(value)) deepFreeze(child);
  return Object.freeze(value);
}

/** `expect` alone is several times slower than the rules that are under test. */
function expectSame(actual, wanted) {
  if (!isDeepStrictEqual(actual, wanted)) expect(actual).toEqual(wanted);
}

describe.each(VARIANTS)("$name", ({ game, options }) => {
  const kit = kits[`./${game.id}/kit.ts`];
  const forDeals = (numRuns, check) => fc.assert(fc.property(dealsOf(game, options), check), { seed: 2567, numRuns });

  test("cards are conserved, a legal action always exists, matches end, and seed plus actions replay exactly", () => {
    forDeals(kit.playouts * QUICK_SHARE, (deal) => expectSoundPlayout(game, kit, deal));
  });

  test("each listed move applies without changing the old state, and only the seat on turn has any", () => {
    forDeals(8, (deal) => {
      for (const { before } of randomPlayout(game, deal)) {
        const { turn } = deepFreeze(before.state);
        const moves = game.legalMoves(viewOf(game, before.state, turn));
        for (const move of moves) advance(before, { type: "move", seat: turn, move });
        if (moves.length > 0) expect(moves).toContainEqual(game.timeoutMove(viewOf(game, before.state, turn)));
        const others = [...range(deal.seats).filter((seat) => seat !== turn), "watcher"];
        expect(others.flatMap((viewer) => game.legalMoves(viewOf(game, before.state, viewer)))).toEqual([]);
      }
    });
  }, 60_000);

  test("a move that is not listed is refused", () => {
    forDeals(8, (deal) => {
      const random = createRandom(deal.seed, "unlisted");
      const known = new Map();
      for (const { before } of randomPlayout(game, deal)) {
        const { turn } = before.state;
        const legal = game.legalMoves(viewOf(game, before.state, turn));
        for (const move of legal) known.set(JSON.stringify(move), move);
        for (const move of random.shuffle([...known.values()]).slice(0, 12)) {
          const isListed = legal.some((other) => isDeepStrictEqual(other, move));
          expectSame(isRefusal(applyAction(before, { type: "move", seat: turn, move })), !isListed);
        }
      }
    });
  }, 60_000);

  test("states that differ only in what a viewer may not know give that viewer the same view and events", () => {
    let scrambled = 0;
    let eventsCompared = 0;
    forDeals(40, (deal) => {
      const random = createRandom(deal.seed, "secrets");
      for (const { before, action, match, events } of randomPlayout(game, deal)) {
        const viewer = random.pick([...range(deal.seats), "watcher"]);
        const view = (state) => viewOf(game, state, viewer);
        const twin = { ...before, state: kit.scrambleSecrets(before.state, viewer, random) };
        if (!isDeepStrictEqual(twin.state, before.state)) scrambled++;
        expectSame(view(twin.state), view(before.state));

        // An action may turn a secret card up. Where the next views agree it did not, so the events must agree too.
        const next = applyAction(twin, action);
        if (isRefusal(next) || !isDeepStrictEqual(view(next.match.state), view(match.state))) continue;
        const told = (list) => list.map((event) => game.viewEvent(event, viewer));
        expectSame(told(next.events), told(events));
        eventsCompared++;
      }
    });
    expect(scrambled).toBeGreaterThan(1000);
    expect(eventsCompared).toBeGreaterThan(200);
  }, 60_000);

  test.each(BOT_LEVELS)(
    "%s bots make only legal moves, and finish their matches",
    (level) => {
      forDeals(30, ({ seed, seats }) => {
        const levels = range(seats).map(() => level);
        expect(range(seats)).toContain(botPlayout(game, seed, levels, options).state.winner);
      });
    },
    60_000,
  );
});

test.each(GAMES)("the protocol lists every event of $id, with its fields", ({ id }) => {
  const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
  const [, union] = /Event =(.*?)\n\n/s.exec(read(`shared/games/${id}/types.ts`));
  const declared = union
    .split("readonly type: ")
    .slice(1)
    .map((event) => {
      const fields = [...event.matchAll(/readonly (\w+\??):/g)].map(([, field]) => field).join(", ");
      return `${event.split('"')[1]}${fields && ` {${fields}}`}`;
    });
  const section = read("docs/protocol.md")
    .split(/^#+ /m)
    .find((text) => text.toLowerCase().startsWith(`${id.replaceAll("-", " ")}'s events`));
  expect(declared).not.toEqual([]);
  expect([...section.matchAll(/^\| `(.*?)`/gm)].map(([, event]) => event)).toEqual(declared);
});
