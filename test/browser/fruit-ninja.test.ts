import { expect, test } from "vitest";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  focusedName,
  inBrowser,
  PHONE,
  pressOnTable,
  useBrowser,
} from "../support/browser.ts";
import {
  BY_HAND,
  BY_KEYBOARD,
  DEAL_FOR_FOUR,
  DEAL_FOR_TWO,
  depthCut,
  playFruitNinja,
  sitWithBots,
  slider,
} from "../support/fruit-ninja-page.ts";
import { useServer } from "../support/server.ts";
import { coarse, still } from "./drawing.ts";

inBrowser("Fruit Ninja in a browser", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  test.each([
    { screen: "a phone", device: { ...coarse(PHONE), wholeWindow: true }, ...BY_HAND, ...DEAL_FOR_TWO },
    { screen: "a keyboard", device: still(DESKTOP), ...BY_KEYBOARD, ...DEAL_FOR_FOUR },
  ])(
    "on $screen a cut goes where it is aimed, and a match is played to its end",
    async (game) => playFruitNinja(server, await browser.open(game.device), game),
    120_000,
  );

  test("the slider cuts at its value, and the keyboard's focus follows the turn", async () => {
    const page = await browser.open(still(DESKTOP));
    const watcher = await sitWithBots(server, page, { seats: 2, secret: "1" });
    const focused = () => focusedName(page);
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
