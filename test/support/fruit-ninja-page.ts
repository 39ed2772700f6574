import { expect } from "vitest";
import { button, pressByKeyboard, pressOnTable, snap, tabTo } from "./browser.ts";
import { enter } from "./players.ts";
import { sitDown } from "./staging.ts";

export const BY_HAND = { press: pressOnTable, cut: async (page, depth) => swipe(page, await lineOf(page, depth)) };
export const BY_KEYBOARD = { press: pressByKeyboard, cut: cutByKeyboard };

// Each secret gives a short match in which `playOn` gets to use a Power Banana.
export const DEAL_FOR_TWO = { seats: 2, secret: "18643", bananaMove: "bomb" };
export const DEAL_FOR_FOUR = { seats: 4, secret: "17556", bananaMove: "steal" };

export function slider(page) {
  return page.getByRole("slider", { name: "Cards to lift" });
}

async function deepestCut(page) {
  return Number(await slider(page).getAttribute("max"));
}

/** The slider's thumb is 44 px wide, and its middle is under the line where the blade would go in. */
async function lineOf(page, depth) {
  const { x, width } = await slider(page).boundingBox();
  const deepest = await deepestCut(page);
  return x + 22 + ((width - 44) * (depth - 1)) / Math.max(1, deepest - 1);
}

/** A slanting stroke through the middle of the deck at `x`, with a finger if the device has one. */
async function swipe(page, x) {
  const { y, height } = await page.getByRole("img", { name: /^Deck/ }).boundingBox();
  const [first, ...rest] = [-0.7, -0.2, 0.3, 0.7].map((share) => ({
    x: x - 20 * share,
    y: y + height * (0.5 + share),
  }));
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    for (const point of rest) await touch("touchMove", point);
    await touch("touchEnd");
    await session.detach();
  } else {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const point of rest) await page.mouse.move(point.x, point.y);
    await page.mouse.up();
  }
}

async function cutByKeyboard(page, depth) {
  await tabTo(page, slider(page));
  const steps = depth - Number(await slider(page).inputValue());
  for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps > 0 ? "ArrowRight" : "ArrowLeft");
  await button(page, `Cut ${depth}`).waitFor();
  await page.keyboard.press("Enter");
}

function available(page, name) {
  return page.getByRole("button", { name, disabled: false }).first();
}

/** Makes one move, from what a screen reader would be told, and returns which kind it was. */
async function playOn(page, { press, cut }) {
  async function pressAndSeeItGo(control) {
    await press(page, control);
    await control.waitFor({ state: "hidden" });
  }

  const answer = available(page, /^(Ignore a Bomb|Another Turn):/);
  const stop = available(page, /^Stop/);
  if (await button(page, /^Take Unseen/).isVisible()) {
    const isRed = await button(page, /^Take Red/).isVisible();
    await pressAndSeeItGo(available(page, isRed ? /^Take Unseen/ : /^Take (Green|Yellow)/));
    return "take";
  }
  if (await answer.isVisible()) {
    await pressAndSeeItGo(answer);
    return "bomb";
  }
  if (await button(page, "Steal a fruit card").isVisible()) {
    await press(page, button(page, "Steal a fruit card"));
    await pressAndSeeItGo(available(page, /^Steal \d/));
    return "steal";
  }
  if ((await stop.isVisible()) && (await page.getByRole("img", { name: /^Bounty: .* and / }).isVisible())) {
    await pressAndSeeItGo(stop);
    return "stop";
  }
  await cut(page, Math.ceil(0.75 * (await deepestCut(page))));
  await button(page, /^Take Unseen/).waitFor();
  return "cut";
}

/** The page has the first turn against bots. Returns a watcher, who shows what the server holds. */
export async function sitWithBots(server, page, { seats, secret }) {
  const { code } = await sitDown(server, page, "fruit-ninja", { bots: seats - 1, secret: secret.padStart(64, "0") });
  return enter(server, "joinById", code, { watch: true });
}

export function depthCut(watcher) {
  return watcher.until(({ board }) => board.step === "take" && board.held);
}

/** Plays one of the deals above to its end, by hand or by keyboard. `game.screen` names the screenshot. */
export async function playFruitNinja(server, page, game) {
  const watcher = await sitWithBots(server, page, game);
  await game.cut(page, 61);
  expect(await depthCut(watcher)).toBe(61);
  await button(page, /^Take Unseen/).waitFor();
  await snap(page, `fruit-ninja on ${game.screen}`);

  const made = new Set();
  const asked = page.locator(".status[data-yours=true]");
  const won = page.getByRole("status").filter({ hasText: /wins?!$/, hasNotText: "Stop" });
  for (;;) {
    await asked.or(won).waitFor();
    if (await won.isVisible()) break;
    made.add(await playOn(page, game));
  }
  expect(made).toEqual(new Set(["cut", "take", "stop", game.bananaMove]));
  const { winner, seats: occupants } = await watcher.until((state) => state.phase === "over" && state);
  expect(await won.textContent()).toBe(winner === 0 ? "You win!" : `${occupants[winner].name} wins!`);
}
