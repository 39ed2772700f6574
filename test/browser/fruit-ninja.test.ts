import { expect, test } from "vitest";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  inBrowser,
  PHONE,
  pressOnTable,
  signIn,
  snap,
  useBrowser,
  withoutSalt,
} from "../support/browser.ts";
import { enter } from "../support/players.ts";
import { newGuest, useServer } from "../support/server.ts";

/** Each secret gives a short game in which `playOn` gets to use a Power Banana. */
const GAMES = [
  { screen: "a desktop", device: DESKTOP, seats: 4, secret: "17556", bananaMove: "steal" },
  { screen: "a phone", device: PHONE, seats: 2, secret: "18643", bananaMove: "bomb" },
];

function slider(page) {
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

function available(page, name) {
  return page.getByRole("button", { name, disabled: false }).first();
}

async function pressAndSeeItGo(page, control) {
  await pressOnTable(page, control);
  await control.waitFor({ state: "hidden" });
}

/** Makes one move, from what a screen reader would be told, and returns which kind it was. */
async function playOn(page) {
  const answer = available(page, /^(Ignore a Bomb|Another Turn):/);
  const stop = available(page, /^Stop/);
  if (await button(page, /^Take Unseen/).isVisible()) {
    const isRed = await button(page, /^Take Red/).isVisible();
    await pressAndSeeItGo(page, available(page, isRed ? /^Take Unseen/ : /^Take (Green|Yellow)/));
    return "take";
  }
  if (await answer.isVisible()) {
    await pressAndSeeItGo(page, answer);
    return "bomb";
  }
  if (await button(page, "Steal a fruit card").isVisible()) {
    await pressOnTable(page, button(page, "Steal a fruit card"));
    await pressAndSeeItGo(page, available(page, /^Steal \d/));
    return "steal";
  }
  if ((await stop.isVisible()) && (await page.getByRole("img", { name: /^Bounty: .* and / }).isVisible())) {
    await pressAndSeeItGo(page, stop);
    return "stop";
  }
  await swipe(page, await lineOf(page, Math.ceil(0.75 * (await deepestCut(page)))));
  await button(page, /^Take Unseen/).waitFor();
  return "cut";
}

inBrowser("Fruit Ninja in a browser", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  /** The page has the first turn against bots. `watcher` shows what the server holds. */
  async function sitDown({ device, seats, secret }) {
    const guest = await newGuest(server, "Mina");
    const options = {
      private: true,
      seats,
      bots: seats - 1,
      botLevel: "easy",
      pace: "instant",
      turnSeconds: 0,
      first: 0,
    };
    server.secrets.push(secret.padStart(64, "0"));
    const host = await enter(server, "create", "fruit-ninja", options, guest);
    const watcher = await enter(server, "joinById", host.code, { watch: true });
    host.send("start");
    await watcher.inPhase("playing");
    const page = await browser.open(device);
    await signIn(page, guest);
    await withoutSalt(page);
    await page.goto(`${server.url}/t/${host.code}`);
    await slider(page).waitFor();
    return { page, watcher };
  }

  function depthCut(watcher) {
    return watcher.until(({ board }) => board.step === "take" && board.held);
  }

  test.each(GAMES)("on $screen a swipe cuts where it crosses, and a game is played to its end", async (game) => {
    const { page, watcher } = await sitDown(game);
    await swipe(page, await lineOf(page, 61));
    expect(await depthCut(watcher)).toBe(61);
    await button(page, /^Take Unseen/).waitFor();
    await snap(page, `fruit-ninja on ${game.screen}`);

    const made = new Set();
    const asked = page.locator(".status[data-yours=true]");
    const won = page.getByRole("status").filter({ hasText: /wins?!$/, hasNotText: "Stop" });
    for (;;) {
      await asked.or(won).waitFor();
      if (await won.isVisible()) break;
      made.add(await playOn(page));
    }
    expect(made).toEqual(new Set(["cut", "take", "stop", game.bananaMove]));
    const { winner, seats: occupants } = await watcher.until((state) => state.phase === "over" && state);
    expect(await won.textContent()).toBe(winner === 0 ? "You win!" : `${occupants[winner].name} wins!`);
  });

  test("the slider cuts at its value, and the keyboard's focus follows the turn", async () => {
    const { page, watcher } = await sitDown({ device: DESKTOP, seats: 2, secret: "1" });
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
    await page.keyboard.press("s");
    await page.getByText("Cut and take a card before you stop.").waitFor();

    await slider(page).focus();
    for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    await button(page, "Cut 100").waitFor();
    await page.keyboard.press("Enter");
    expect(await depthCut(watcher)).toBe(100);
    await expect.poll(focused).toMatch(/^Take (Green|Yellow|Red).*Bomb \d+ in \d+$/);
    await page.keyboard.press("Enter");
    await expect.poll(focused).toBe("Cards to lift");

    await slider(page).fill("7");
    await pressOnTable(page, button(page, "Cut 7"));
    await button(page, /^Take Unseen/).waitFor();
    expect(await depthCut(watcher)).toBe(7);
  });
});
