import { expect, test, vi } from "vitest";
import { layOut } from "../../../../client/games/numba/layout.ts";
import { NumbaScene } from "../../../../client/games/numba/scene.ts";
import { viewOf } from "../../../../shared/game.ts";
import { numba } from "../../../../shared/games/numba/index.ts";
import { randomPlayout } from "../../../support/playouts.ts";

// The catalogues ask the browser for its language as they load.
vi.hoisted(() => {
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("navigator", { languages: ["en"] });
});
vi.mock("phaser", () => ({ default: { Scene: class {} } }));

const SIZE = { width: 1392, height: 808 };
const STEPS = [...randomPlayout(numba, { seed: "scene", seats: 3, options: {} })].slice(0, 150);

/** Notes what would be put on the canvas, by the pictures' keys. */
class NotingScene extends NumbaScene {
  size = SIZE;
  tweens = { add() {} };
  placed = [];
  flown = [];

  prepare() {}

  place({ key }, where) {
    this.placed.push({ key, where });
  }

  fly({ key }, { x, y }, _to, { delayMs, durationMs }) {
    this.flown.push({ key, way: { x, y, delayMs, durationMs } });
  }
}

const frameOf = ({ before, match, events }) => ({
  view: viewOf(numba, match.state, "replay"),
  earlier: [viewOf(numba, before.state, "replay")],
  events,
  anchor: 0,
});

test("a replay draws each face-down pile face down", () => {
  const scene = new NotingScene();
  scene.draw(frameOf(STEPS[5]));
  const topOf = ({ hand }) => scene.placed.findLast(({ where }) => where.x === hand.x && where.y === hand.y).key;
  expect(layOut(SIZE, 3, 0).seats.map(topOf)).toEqual(Array(3).fill(expect.stringMatching(/^back/)));
});

test("a swept card that has no face stays under one that has, all the way", () => {
  const sweeps = STEPS.filter(({ events }) => events[0].type === "collected" && events[0].cards > 3);
  expect(sweeps).not.toEqual([]);
  for (const frame of sweeps.map(frameOf)) {
    const scene = new NotingScene();
    scene.draw(frame);
    scene.animate(frame);
    const uppermost = new Map(scene.flown.map(({ key, way }) => [JSON.stringify(way), key]));
    expect([...uppermost.values()].filter((key) => key.includes("blank"))).toEqual([]);
  }
});
