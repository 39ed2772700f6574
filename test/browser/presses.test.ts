// What every-control.test.ts leaves: the other ways to press twice, and the real presses that must get through.
import { expect, test } from "vitest";
import { ECHO_MS } from "../../client/browser/press-filter.ts";
import { button, CLIENT_DIR, inBrowser, PHONE, signIn, useBrowser } from "../support/browser.ts";
import { numbaSecret } from "../support/deals.ts";
import { fingersOn, middleOf, recordMessages } from "../support/fingers.ts";
import { creamShare, numberCard, ownPile, topCard } from "../support/numba-page.ts";
import { newGuest, useServer } from "../support/server.ts";
import { sitDown, stage } from "../support/staging.ts";
import { still } from "./drawing.ts";

const sentBy = (page) => page.evaluate(() => sent.splice(0));

inBrowser("presses", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  async function tableOf(game, options = {}) {
    const page = await browser.open(still(PHONE));
    await page.addInitScript(recordMessages);
    const { code, rivals } = await sitDown(server, page, game, { rivals: ["Theo"], ...options });
    await sentBy(page);
    return { page, code, rival: rivals[0], fingers: await fingersOn(page) };
  }

  const numbaTable = (hits) => tableOf("numba", { number: 5, secret: numbaSecret(2, hits) });

  async function flipAndSee(page) {
    await page.keyboard.press("f");
    const where = await topCard(page, "you").boundingBox();
    await expect.poll(() => creamShare(page, where)).toBeGreaterThan(0.3);
  }

  test("a flip that came too early does not block the one on the player's turn", async () => {
    const { page, rival } = await numbaTable([false, false]);
    await page.keyboard.press("f");
    await rival.until(({ turn }) => turn === rival.seat);
    await page.locator("[aria-keyshortcuts=F][aria-disabled=true]").waitFor();
    await sentBy(page);
    // Both presses bear the same moment, however long the rival's flip takes to arrive.
    const strike = (timeStamp) =>
      page.evaluate((stamp) => {
        const event = new KeyboardEvent("keydown", { key: "f", bubbles: true });
        document.body.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: stamp }));
      }, timeStamp);
    await page.waitForTimeout(ECHO_MS);
    const early = await page.evaluate(() => performance.now());
    await strike(early);
    rival.move({ type: "flip" });
    await page.locator("[aria-keyshortcuts=F][aria-disabled=false]").waitFor();
    await strike(early + 1);
    await strike(early + 2);
    expect(await sentBy(page)).toEqual(["move"]);
  });

  test("nor does a Space that came too early block the shout", async () => {
    const { page } = await numbaTable([false, false]);
    await page.waitForTimeout(ECHO_MS);
    const passed = await page.locator("[aria-keyshortcuts=Space]").evaluate((shout) => {
      let count = 0;
      document.addEventListener("keydown", () => count++);
      for (const isDisabled of [true, false, false]) {
        shout.ariaDisabled = String(isDisabled);
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
      }
      return count;
    });
    expect(passed).toBe(2);
  });

  test("a double click that is slower than a double tap is still one press", async () => {
    const page = await browser.open();
    await signIn(page, await newGuest(server, "Mina"));
    await page.goto(server.url);
    await button(page, "Settings").click();
    await button(page, "Delete this guest").hover();
    const asked = [];
    for (const clickCount of [1, 2]) {
      await page.waitForTimeout(ECHO_MS + 50);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      asked.push(await button(page, "Yes, delete Mina").count());
    }
    expect(asked).toEqual([1, 1]);
    await button(page, "No, keep this guest").click();
    await button(page, "Delete this guest").waitFor();
  });

  test("Discard, pressed twice in any way, leaves the Baby's choice to the player", async () => {
    const { page, code, fingers } = await tableOf("bananya");
    const hand = ["baby", "mackerel", "tabby", "calico"];
    for (const way of ["doubleTap", "doubleClick", "doubleEnter"]) {
      stage(server, code, { turn: 0, step: "discard", hands: [hand, hand] });
      await button(page, /^Discard Baby/).tap();
      const discard = button(page, /^Discard this/);
      await discard.focus();
      await fingers[way](await middleOf(discard));
      expect(await sentBy(page), way).toEqual(["move"]);
      await page.locator(".bananya-tile").first().waitFor();
    }
  });

  test("deleting a guest asks first, however its button is pressed twice", async () => {
    const page = await browser.open(still(PHONE));
    await signIn(page, await newGuest(server, "Mina"));
    await page.goto(server.url);
    const fingers = await fingersOn(page);
    const deletions = [];
    page.on("request", (request) => request.method() === "DELETE" && deletions.push(request.url()));
    for (const way of ["doubleTap", "doubleClick", "doubleEnter"]) {
      await button(page, "Settings").tap();
      await button(page, "Delete this guest").focus();
      await fingers[way](await middleOf(button(page, "Delete this guest")));
      await button(page, "Yes, delete Mina").waitFor();
      await page.keyboard.press("Escape");
    }
    expect(deletions).toEqual([]);
  });

  test("a quick press elsewhere counts, and so does one that overlaps", async () => {
    const { page, rival, fingers } = await numbaTable([false, false, false, false]);
    await flipAndSee(page);
    const [pile, number] = [await middleOf(ownPile(page)), await middleOf(numberCard(page))];
    for (const way of ["doubleTap", "overlap"]) {
      await rival.until(({ turn }) => turn === rival.seat);
      rival.move({ type: "flip" });
      await page.locator(".status[data-yours=true]").waitFor();
      await sentBy(page);
      await fingers[way](pile, number);
      expect(await sentBy(page), way).toEqual(["move", "claim"]);
    }
  });

  test("a screen reader's clicks count, with or without a detail", async () => {
    const { page } = await numbaTable([false]);
    await ownPile(page).dispatchEvent("click", { detail: 0 });
    const where = await topCard(page, "you").boundingBox();
    await expect.poll(() => creamShare(page, where)).toBeGreaterThan(0.3);
    await numberCard(page).dispatchEvent("click", { detail: 1 });
    expect(await sentBy(page)).toEqual(["move", "claim"]);
  });

  test("held keys repeat in a text field and on a slider", async () => {
    const page = await browser.open(still(PHONE));
    async function hold(key) {
      for (let downs = 0; downs < 3; downs++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    await page.goto(server.url);
    await page.getByLabel("Your name").fill("");
    for (const key of ["a", "Space", "b"]) await hold(key);
    expect(await page.getByLabel("Your name").inputValue()).toBe("aaa   bbb");

    await sitDown(server, page, "fruit-ninja", { rivals: ["Theo"] });
    await page.getByRole("slider").press("Home");
    await hold("ArrowRight");
    expect(await page.getByRole("slider").inputValue()).toBe("4");
  });

  test("Space presses a focused Rules button, but still shouts after a click on it", async () => {
    const { page } = await tableOf("bananya");
    await button(page, "Rules").click();
    await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
    await page.keyboard.press("Space");
    expect(await sentBy(page)).toEqual(["claim"]);

    await button(page, "Rules").press("Space");
    expect([await page.getByRole("dialog").count(), await sentBy(page)]).toEqual([1, []]);
  });

  test("a claim whose stamp is 0, or on another clock, counts with the reaction that it had", async () => {
    const { page, code, rival } = await numbaTable([false]);
    const reported = [];
    server.colyseus.getRoomById(code).onMessage("*", (_, type, claim) => type === "claim" && reported.push(claim));
    const pileOf = (count) => ({
      hand: Array(5).fill({ fruit: "orange", count: 1 }),
      table: [{ fruit: "apple", count }],
      out: false,
    });
    const empty = { ...pileOf(1), table: [] };
    for (const [round, stamp] of ["behind", "epoch", "zero", "ahead"].entries()) {
      await page.evaluate((clock) => {
        const get = () =>
          ({ zero: 0, epoch: Date.now(), behind: performance.now() - 900, ahead: performance.now() + 900 })[clock];
        Object.defineProperty(Event.prototype, "timeStamp", { get, configurable: true });
      }, stamp);
      const shownAt = performance.now();
      stage(server, code, { piles: [pileOf(5), empty] });
      const where = await topCard(page, "you").boundingBox();
      await expect.poll(() => creamShare(page, where)).toBeGreaterThan(0.3);
      await page.waitForTimeout(400);
      await (round % 2 ? page.keyboard.press("Space") : numberCard(page).tap());
      await rival.until(() => rival.claims.length > round);
      expect(rival.claims[round], stamp).toMatchObject({ seat: 0, outcome: "won" });
      expect(reported[round].reactionMs, stamp).toBeGreaterThanOrEqual(399);
      expect(reported[round].reactionMs, stamp).toBeLessThan(performance.now() - shownAt);
      await expect.poll(() => creamShare(page, where)).toBe(0);
    }
  });
});
