import { expect } from "vitest";
import { FRUITS, isHit } from "../../shared/games/numba/cards.ts";
import { button, pressOnTable } from "./browser.ts";
import { numbaSecret } from "./deals.ts";
import { sitDown } from "./staging.ts";

export const numberCard = (page) => button(page, /^Claim NUMBA/);
export const ownPile = (page) => button(page, /^Flip your card/);
export const topCard = (page, whose) => page.getByRole("img", { name: new RegExp(`^Top card of ${whose}: \\d`) });
export const endCard = (page) => page.getByRole("region", { name: /wins?( in .* place)?!$/ });

/** What a screen reader would tell of the table. */
function read(page) {
  return page.evaluate(() => {
    const labels = [...document.querySelectorAll(".felt [aria-label]:not([aria-disabled=true], .bars)")].map(
      (part) => part.ariaLabel,
    );
    return {
      labels,
      isOver: document.querySelector("#winner") !== null,
      text: `${labels} ${document.querySelector(".log")?.textContent}`,
    };
  });
}

/** Whether the table's labels, one to a line, tell of a hit that can be claimed. */
export function showsHit(labels) {
  const number = labels.match(/Claim NUMBA: the number is (\d)/)?.[1];
  const tops = [...labels.matchAll(/^Top card of .*: (\d) (\w{4})/gm)].map(([, count, name]) => ({
    fruit: FRUITS.find((fruit) => fruit.startsWith(name)),
    count: Number(count),
  }));
  return number !== undefined && isHit(tops, Number(number));
}

/**
 * Claims up to `claims` hits and flips on each turn, with `press`, until the end is shown. One who `waitsOnHits` never
 * flips over a hit, so that a rival gets it however slow the machine.
 */
export async function playNumba(
  page,
  { claims = Number.POSITIVE_INFINITY, press = pressOnTable, waitsOnHits = false } = {},
) {
  let claimed = 0;
  for (let table = await read(page); !table.isOver; ) {
    // A claim names the card that has been painted, and the labels may be a frame ahead of that.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const isHitShown = showsHit(table.labels.join("\n"));
    const mayFlip = table.labels.some((label) => label.startsWith("Flip")) && !(isHitShown && waitsOnHits);
    if (isHitShown && claimed++ < claims) await press(page, numberCard(page));
    else if (mayFlip) await press(page, ownPile(page));
    const before = table;
    await expect
      .poll(async () => {
        table = await read(page);
        return table.isOver || table.text !== before.text;
      })
      .toBe(true);
  }
  await endCard(page).waitFor();
}

/** The page sits in seat 0, with SDK players after it. The first flips are hits or not as listed. */
export async function numbaTableWith(server, page, rivals, hits, options = {}) {
  const secret = numbaSecret(rivals.length + 1, hits, { cardsEach: options.cardsEach });
  return (await sitDown(server, page, "numba", { name: "Theo", rivals, secret, number: 5, ...options })).rivals;
}

/** How much of the canvas inside a box is the cream of a card's face. */
export function creamShare(page, { x, y, width, height }) {
  return page.evaluate(
    (box) => {
      const canvas = document.querySelector("canvas");
      const { left, top, width } = canvas.getBoundingClientRect();
      const scaled = [box[0] - left, box[1] - top, box[2], box[3]].map((length) => (length * canvas.width) / width);
      const pixels = new Uint32Array(canvas.getContext("2d").getImageData(...scaled).data.buffer);
      return pixels.filter((pixel) => pixel === 0xfff0fbff).length / pixels.length;
    },
    [x, y, width, height],
  );
}
