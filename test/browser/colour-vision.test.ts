// The art as Chromium simulates it for those who cannot tell red from green, at the size of a pip on a phone.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BACKS, FRUITS as NINJA_FRUITS } from "../../shared/games/fruit-ninja/cards.ts";
import { FRUITS as NUMBA_FRUITS } from "../../shared/games/numba/cards.ts";
import { inBrowser, pixelsOf, snap, useBrowser } from "../support/browser.ts";

const SIDE = 40;
/** In CIE L*, from 0 to 100. */
const LIGHTNESS_APART = 10;
/** The share of two silhouettes that only one of them covers. */
const OUTLINE_APART = 0.28;

const fileOf = (name) => {
  if (NUMBA_FRUITS.includes(name)) return `client/art/fruit/${name}.svg`;
  return `client/games/fruit-ninja/art/${BACKS.includes(name) ? "back-" : ""}${name}.svg`;
};
const NAMES = [...new Set([...NUMBA_FRUITS, ...NINJA_FRUITS, ...BACKS])];

/** Runs in the page. For each picture in a row of them: which pixels it covers, and their median lightness. */
async function measure({ png, count, side }) {
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
  context.drawImage(bitmap, 0, 0);
  const linear = (value) => ((value / 255 + 0.055) / 1.055) ** 2.4;
  const lightnessOf = ([r, g, b]) => 116 * Math.cbrt(0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b)) - 16;
  return Array.from({ length: count }, (_, index) => {
    const { data } = context.getImageData(index * side, 0, side, side);
    const pixels = Array.from({ length: side * side }, (_, at) => data.subarray(4 * at, 4 * at + 4));
    const covered = pixels.map((pixel) => pixel[3] > 127);
    const lightnesses = pixels.filter((_, at) => covered[at]).map(lightnessOf);
    return { covered, lightness: lightnesses.sort((a, b) => a - b)[lightnesses.length >> 1] };
  });
}

const pairsOf = (names) => names.flatMap((one, index) => names.slice(index + 1).map((other) => [one, other]));

inBrowser("colour vision", () => {
  const browser = useBrowser();

  test.each(["deuteranopia", "protanopia"])("with %s, no two fruits or backs of a game look alike", async (type) => {
    const page = await browser.open({ viewport: { width: SIDE * NAMES.length, height: SIDE } });
    const images = NAMES.map(
      (name) =>
        `<img width=${SIDE} height=${SIDE} src="data:image/svg+xml;base64,${readFileSync(fileOf(name), "base64")}">`,
    );
    await page.setContent(`<body style="display: flex; margin: 0">${images.join("")}`);
    await (await page.context().newCDPSession(page)).send("Emulation.setEmulatedVisionDeficiency", { type });
    await snap(page, type);
    const png = await pixelsOf(page, { omitBackground: true });
    const looks = await page.evaluate(measure, { png, count: NAMES.length, side: SIDE });

    function waysApart(pair) {
      const [one, other] = pair.map((name) => looks[NAMES.indexOf(name)]);
      const count = (counts) => one.covered.filter((isCovered, at) => counts(isCovered, other.covered[at])).length;
      const outline = count((a, b) => a !== b) / count((a, b) => a || b);
      return {
        outline: outline >= OUTLINE_APART,
        lightness: Math.abs(one.lightness - other.lightness) >= LIGHTNESS_APART,
      };
    }

    expect.soft(waysApart(["apple", "orange"])).toEqual({ outline: true, lightness: true });
    const pairs = [NUMBA_FRUITS, NINJA_FRUITS, BACKS].flatMap(pairsOf);
    expect(pairs.filter((pair) => !Object.values(waysApart(pair)).includes(true))).toEqual([]);
  });
});
