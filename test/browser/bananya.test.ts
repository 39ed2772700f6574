import { expect, test } from "vitest";
import { bananya } from "../../shared/games/bananya/index.ts";
import { DEAL_FOR_FOUR, DEAL_FOR_TWO, readTable, winBananya } from "../support/bananya-page.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  focusedName,
  inBrowser,
  pressByKeyboard,
  pressOnTable,
  SMALL_PHONE,
  useBrowser,
} from "../support/browser.ts";
import { findSecret } from "../support/deals.ts";
import { startTable } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { sitDown } from "../support/staging.ts";
import { coarse, still } from "./drawing.ts";

const dealWithPirate = () => findSecret(bananya, 2, {}, ({ state }) => state.hands[0].includes("pirate"));

inBrowser("Bananya's table", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  async function sitWithBots(device, bots, secret) {
    const page = await browser.open(device);
    await sitDown(server, page, "bananya", { bots, secret });
    return page;
  }

  test.each([
    { ...DEAL_FOR_FOUR, name: "small phone", device: coarse(SMALL_PHONE), press: pressOnTable },
    { ...DEAL_FOR_TWO, name: "keyboard", device: still(DESKTOP), press: pressByKeyboard },
  ])(
    "a player on a $name collects all ten types, shouts and wins",
    async (game) => winBananya(await sitWithBots(game.device, game.bots, game.secret), game),
    120_000,
  );

  test("the keyboard plays a turn, the focus follows, and Space shouts past an open picker", async () => {
    const page = await sitWithBots(DESKTOP, 1, dealWithPirate());
    const focused = () => focusedName(page);
    await button(page, /^Litter box/).press("Enter");
    await page.getByText("The litter box is empty. Draw from the pile.").waitFor();
    await button(page, /^Draw pile/).press("Enter");
    await expect.poll(focused).toMatch(/^Discard/);
    await button(page, /^Discard Pirate/).press("Enter");
    await expect.poll(focused).toMatch(/^Demand/);
    await page.keyboard.press("Space");
    await page.getByRole("log").getByText("False NYA! You lose").waitFor();
    expect(await button(page, /^Demand/).count()).toBe(10);
  });

  test("each player has a reference card of the eleven powers, one press away", async () => {
    const page = await sitWithBots(coarse(SMALL_PHONE), 1, dealWithPirate());
    await button(page, "Rules").click();
    const powers = page.getByRole("dialog").locator(".bananya-reference");
    await powers.getByText("Everyone passes their whole hand to the left.").waitFor();
    expect(new Set(await powers.allTextContents()).size).toBe(11);
  });

  test("a watcher sees the piles, but no hand and nothing to press", async () => {
    const [{ code }] = await startTable(server, "bananya", 2);
    const watcher = await browser.open(coarse(SMALL_PHONE));
    await watcher.goto(`${server.url}/t/${code}?watch`);
    await watcher.getByRole("img", { name: "Draw pile: 50 cards" }).waitFor();
    expect((await readTable(watcher)).all).not.toMatch(/held|types|Hand of/);
    expect(await watcher.getByRole("main").getByRole("button").count()).toBe(0);
  });
});
