import { expect, test } from "vitest";
import { numba } from "../../shared/games/numba/index.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  inBrowser,
  PHONE_ON_SIDE,
  pressOnTable,
  SMALL_PHONE,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { findSecret, numbaSecret } from "../support/deals.ts";
import { locksHeld, used, watchDevice } from "../support/device.ts";
import { endCard, numberCard, ownPile } from "../support/numba-page.ts";
import { NAMES } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { sitDown } from "../support/staging.ts";

const FLIP = { type: "flip" };

const hint = (page, words) => page.getByRole("status").getByText(words).waitFor();
const onTurn = (page) => page.locator(".status[data-yours=true]").waitFor();

/** A claim names the card that has been painted, and the labels may be some frames ahead of that. */
function claimUntil(page, words) {
  return expect
    .poll(async () => {
      await pressOnTable(page, numberCard(page));
      return page.locator(".felt").textContent();
    })
    .toContain(words);
}

inBrowser("the feel of a table", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  async function watchedPage(device = DESKTOP) {
    const page = await browser.open(device);
    await page.addInitScript(watchDevice);
    return page;
  }

  async function sitAtNumba(page, seats, secret, options = {}) {
    const wanted = { rivals: NAMES.slice(1, seats), secret, number: 5, ...options };
    return (await sitDown(server, page, "numba", wanted)).rivals;
  }

  async function flipBy(rival) {
    await rival.until((state) => state.turn === 1);
    rival.move(FLIP);
  }

  test("a table sounds, buzzes and shows your turn in the title, and its mute is remembered", async () => {
    const page = await watchedPage();
    const [rival] = await sitAtNumba(page, 2, numbaSecret(2, [false, false, false, false]));
    await expect.poll(() => page.title()).toMatch(/^Your turn · ./);
    await expect.poll(() => page.evaluate(() => device.audio?.state)).toBe("running");
    const atDeal = await used(page);
    await ownPile(page).click();
    await expect.poll(() => page.title()).not.toContain("Your turn");
    const atFlip = await used(page);
    expect(atFlip.voices).toBeGreaterThan(atDeal.voices);
    await flipBy(rival);
    await onTurn(page);
    const atTurn = await used(page);
    expect(atTurn.buzzes).toBe(atFlip.buzzes + 1);

    await button(page, "Turn the sound off").click();
    await ownPile(page).click();
    await flipBy(rival);
    await button(page, "Flip your card, 28 left").and(page.locator("[aria-disabled=false]")).waitFor();
    expect(await used(page)).toEqual(atTurn);
    await page.reload();
    await button(page, "Turn the sound on").waitFor();
  });

  test("a table that is opened by its link makes no sound until a gesture", async () => {
    const page = await watchedPage();
    // Playwright's own calls count as gestures, so the page is left to see a real one for itself.
    await page.addInitScript(() => delete Navigator.prototype.userActivation);
    await page.goto(`${server.url}/learn/numba`);
    await expect.poll(() => page.title()).toContain("Your turn");
    expect(await page.evaluate(() => [device.audio, device.buzzes])).toEqual([undefined, 0]);
    await page.keyboard.press("Tab");
    await expect.poll(() => page.evaluate(() => device.audio?.state)).toBe("running");
  });

  test("the screen is kept awake at a table, again when the tab returns, and not after leaving", async () => {
    const page = await watchedPage();
    await page.goto(`${server.url}/learn/numba`);
    await expect.poll(() => locksHeld(page)).toBe(1);
    await page.evaluate(() => {
      device.locks[0].released = true;
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await expect.poll(() => locksHeld(page)).toBe(1);
    await button(page, "Leave the guided match").click();
    await expect.poll(() => locksHeld(page)).toBe(0);
  });

  test("a browser without wake lock, sound or vibration plays all the same", async () => {
    const page = await browser.open(DESKTOP);
    await page.addInitScript(() => {
      delete Navigator.prototype.wakeLock;
      delete Navigator.prototype.vibrate;
      delete window.AudioContext;
    });
    await page.goto(`${server.url}/learn/numba`);
    await ownPile(page).click();
    await expect.poll(() => page.getByRole("log").textContent()).toContain("You flipped 2 apples.");
  });

  test("a claim on an empty table, a held flip and a press during the countdown are each answered", async () => {
    const page = await browser.open(DESKTOP);
    const [rival] = await sitAtNumba(page, 2, numbaSecret(2, [false, false, false]), { pace: "gentle" });
    await claimUntil(page, "There is no card to claim yet.");
    await ownPile(page).click();
    await flipBy(rival);
    await button(page, "Flip your card, 29 left").and(page.locator("[aria-disabled=false]")).waitFor();
    await page.keyboard.press("f");
    await hint(page, "Your card comes in a moment.");
    await button(page, "Menu").click();
    await button(page, "Pause the match").click();
    await button(page, "Resume").click();
    await pressOnTable(page, page.getByRole("timer"));
    await hint(page, "Wait for the match to go on.");
  });

  test("the winner gets confetti that ends, and the match's figures on a card that fits a phone either way", async () => {
    const page = await watchedPage({ ...SMALL_PHONE, deviceScaleFactor: 1 });
    const hitThenNone = ({ state }) => state.piles[0].hand.map(({ count }) => count === 5).join() === "true,false";
    const rivals = await sitAtNumba(page, 5, findSecret(numba, 5, { cardsEach: 2 }, hitThenNone), { cardsEach: 2 });
    await pressOnTable(page, ownPile(page));
    await claimUntil(page, "You take 1 card.");
    await pressOnTable(page, ownPile(page));
    // Each false claim takes a rival's last cards, and the last one is sudden death.
    for (const [gone, rival] of rivals.toReversed().entries()) {
      const isOut = ({ out }) => out;
      await rival.until(({ board }) => board.piles[0].table === 1 && board.piles.filter(isOut).length === gone);
      rival.claim();
    }
    await page.locator(".confetti").waitFor();
    const figures = endCard(page).getByRole("definition");
    await expect.poll(() => figures.allTextContents()).toEqual(["1", expect.stringMatching(/^\d+ ms$/), "0"]);
    await page.locator(".confetti").waitFor({ state: "detached" });
    for (const { viewport } of [SMALL_PHONE, PHONE_ON_SIDE]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => page.locator(".veil").evaluate((veil) => veil.scrollHeight - veil.clientHeight)).toBe(0);
      await snap(page, `end-five-${viewport.width}`);
    }
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    expect(await locksHeld(page)).toBe(0);
  });

  test("with reduced motion a win has no confetti", async () => {
    const page = await browser.open({ ...DESKTOP, reducedMotion: "reduce" });
    const [rival] = await sitAtNumba(page, 2, numbaSecret(2, []));
    rival.send("resign");
    await page.locator("#winner", { hasText: "You win!" }).waitFor({ state: "attached" });
    expect(await page.locator(".confetti").count()).toBe(0);
  });
});
