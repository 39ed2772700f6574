import { describe, expect, test } from "vitest";
import { BOT_LEVELS } from "../../../../shared/bots.ts";
import { fruitNinja } from "../../../../shared/games/fruit-ninja/index.ts";
import { copies, range } from "../../../../shared/lists.ts";
import { createRandom } from "../../../../shared/random.ts";
import { botPlayout, randomPlayout } from "../../../support/playouts.ts";
import { bomb, cut, ending, given, movesAt, play, steal, stop, take, takeLast, view } from "./table.ts";

const SIX_KINDS = ["1 apple", "1 coconut", "1 lemon", "1 orange", "1 pineapple", "1 strawberry"];
const MATCHES = 1000;

const newBot = (level, seed = "bot") => fruitNinja.createBot(level, createRandom(seed, level));
const choice = (level, state) => newBot(level).chooseMove(view(state));
const choices = (level, state) => range(50).map((seed) => newBot(level, `${seed}`).chooseMove(view(state)));

function winRate(level, rival) {
  const won = range(MATCHES).filter((index) => {
    const seat = index % 2;
    return botPlayout(fruitNinja, `match ${index}`, [rival].toSpliced(seat, 0, level)).state.winner === seat;
  });
  return won.length / MATCHES;
}

test("hard beats easy in at least 65% of 1,000 matches, and normal falls between them", async ({ annotate }) => {
  const hardOverEasy = winRate("hard", "easy");
  const normalOverEasy = winRate("normal", "easy");
  const hardOverNormal = winRate("hard", "normal");
  await annotate(JSON.stringify({ hardOverEasy, normalOverEasy, hardOverNormal }));
  expect(hardOverEasy).toBeGreaterThanOrEqual(0.65);
  expect(normalOverEasy).toBeLessThan(hardOverEasy);
  // Three standard errors above an even match, so that equal bots would not pass by luck.
  expect(normalOverEasy).toBeGreaterThan(0.55);
  expect(hardOverNormal).toBeGreaterThan(0.55);
}, 60_000);

describe.each(BOT_LEVELS)("the %s bot", (level) => {
  test("thinks for 0.8 to 1.6 seconds, and not always for as long", () => {
    const bot = newBot(level);
    const times = range(200).map(() => bot.thinkMs(view(given())));
    expect(Math.min(...times)).toBeGreaterThanOrEqual(800);
    expect(Math.max(...times)).toBeLessThanOrEqual(1600);
    expect(new Set(times).size).toBeGreaterThan(50);
  });

  test("saves a bounty that wins", () => {
    expect(choices(level, given({ stashes: [SIX_KINDS, []], bounty: ["1 watermelon"] }))).toEqual(copies(50, stop));
  });

  test("does not stop with nothing to save", () => {
    expect(choices(level, given({ hasTaken: true }))).not.toContainEqual(stop);
  });

  test("keeps its bounty from a bomb when it can", () => {
    const before = given({ deck: ending("red bomb"), bounty: ["5 lemon"], stashes: [["again", "ignore"], []] });
    expect(choice(level, play(before, takeLast))).toEqual(bomb("ignore"));
  });

  test("can sit down at any step of a match", () => {
    for (const { before } of randomPlayout(fruitNinja, { seed: level, seats: 4, options: {} })) {
      expect(movesAt(before.state)).toContainEqual(choice(level, before.state));
    }
  });
});

describe("the hard bot", () => {
  const BIG_BOUNTY = ["5 lemon", "5 orange", "2 apple", "2 coconut"];

  test("goes on with a small bounty, and saves a big one", () => {
    expect(choice("hard", given({ bounty: ["1 lemon"] })).type).toBe("cut");
    expect(choice("hard", given({ bounty: BIG_BOUNTY }))).toEqual(stop);
  });

  test("is bolder when it is behind", () => {
    const bounty = ["5 lemon", "2 orange", "2 apple"];
    expect(choice("hard", given({ bounty }))).toEqual(stop);
    expect(choice("hard", given({ bounty, stashes: [[], [...SIX_KINDS, "5 apple", "5 apple"]] })).type).toBe("cut");
  });

  test("risks a big bounty while it can ignore a bomb", () => {
    expect(choice("hard", given({ bounty: BIG_BOUNTY, stashes: [["ignore"], []] })).type).toBe("cut");
  });

  test("cuts deep, but clear of the ignored bombs at the bottom", () => {
    const depths = choices("hard", given({ deck: copies(100, "1 apple") })).map((move) => move.depth);
    expect(Math.min(...depths)).toBeGreaterThanOrEqual(80);
    expect(Math.max(...depths)).toBeLessThanOrEqual(95);
  });

  test("takes a red back that would win when it has nothing to lose, and avoids one with a bounty at stake", () => {
    const overRed = (rest) => play(given({ deck: ending("5 apple"), ...rest }), cut(9));
    const twenty = ["5 lemon", "5 lemon", "5 orange", "5 orange"];
    expect(choice("hard", overRed({ stashes: [twenty, []] }))).toEqual(take("below"));
    expect(choice("hard", overRed({ bounty: ["2 lemon", "2 orange"] }))).toEqual(take("hand"));
  });

  test("counts the stashes: it passes up a green back when no green card of the kind it lacks is left", () => {
    const overGreen = (rival) => play(given({ stashes: [SIX_KINDS, rival] }), cut(9));
    expect(choice("hard", overGreen(copies(4, "2 watermelon")))).toEqual(take("below"));
    expect(choice("hard", overGreen(copies(5, "1 watermelon")))).toEqual(take("hand"));
  });

  test("steals the card that wins rather than the biggest", () => {
    const before = given({
      stashes: [
        [...SIX_KINDS, "steal"],
        ["5 apple", "1 watermelon"],
      ],
    });
    expect(choice("hard", before)).toEqual(steal(1, 1));
  });

  test("steals from the rival who is nearest to winning", () => {
    const before = given({ stashes: [["steal"], ["5 apple"], ["5 apple", "5 lemon", "5 lemon", "5 orange"]] });
    expect(choice("hard", before).seat).toBe(2);
  });
});
