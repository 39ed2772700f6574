import { expect } from "vitest";
import { FRUITS, isHit } from "../../shared/games/numba/cards.ts";
import { button, pressOnTable } from "./browser.ts";

export const numberCard = (page) => button(page, /^Claim NUMBA/);
export const ownPile = (page) => button(page, /^Flip your card/);
export const endCard = (page) => page.getByRole("region", { name: /wins?!$/ });

/** What a screen reader would tell of the table. */
function read(page) {
  return page.evaluate(() => {
    const labels = [...document.querySelectorAll(".felt [aria-label]:not([aria-disabled=true])")].map(
      (part) => part.ariaLabel,
    );
    return {
      labels,
      isOver: document.querySelector("#winner") !== null,
      text: `${labels} ${document.querySelector(".log")?.textContent}`,
    };
  });
}

/** Claims up to `claims` hits and flips on each turn, by pressing the table, until the end is shown. */
export async function playNumba(page, { claims = Number.POSITIVE_INFINITY } = {}) {
  let claimed = 0;
  for (let table = await read(page); !table.isOver; ) {
    const number = table.labels.join().match(/Claim NUMBA: the number is (\d)/)?.[1];
    const tops = [...table.labels.join("\n").matchAll(/^Top card of .*: (\d) (\w{4})/gm)].map(([, count, name]) => ({
      fruit: FRUITS.find((fruit) => fruit.startsWith(name)),
      count: Number(count),
    }));
    // A claim names the card that has been painted, and the labels may be a frame ahead of that.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if (number && isHit(tops, Number(number)) && claimed++ < claims) await pressOnTable(page, numberCard(page));
    else if (table.labels.some((label) => label.startsWith("Flip"))) await pressOnTable(page, ownPile(page));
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
