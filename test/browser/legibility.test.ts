// What must stay in view, and large enough to read, on the smallest phone.
import { expect, test } from "vitest";
import { de } from "../../client/games/bananya/text/de.ts";
import { ja } from "../../client/games/bananya/text/ja.ts";
import { CARDS, TYPES } from "../../shared/games/bananya/cards.ts";
import { given as ninjaState } from "../shared/games/fruit-ninja/table.ts";
import { resize } from "../support/audit.ts";
import { button, CLIENT_DIR, inBrowser, SMALL_PHONE, snap, useBrowser } from "../support/browser.ts";
import { useServer } from "../support/server.ts";
import { sitDown, stage } from "../support/staging.ts";
import { still } from "./drawing.ts";

/** Notes in `window.painted` the size in CSS pixels at which words were last painted on a card. */
function notePaintedWords() {
  window.painted = {};
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (words, ...where) {
    window.painted[words] = (Number(/([\d.]+)px/.exec(this.font)[1]) * this.getTransform().a) / devicePixelRatio;
    fillText.call(this, words, ...where);
  };
}

inBrowser("at 360 by 640", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  test.each(Object.entries({ de, ja }))("Bananya's powers and pickers can be read in %s", async (locale, { cards }) => {
    const page = await browser.open({ ...still(SMALL_PHONE), locale });
    await page.addInitScript(notePaintedWords);
    const { code } = await sitDown(server, page, "bananya", { rivals: ["Theo", "Ama", "Kenji"] });
    stage(server, code, { step: "baby", hands: [CARDS, TYPES, TYPES, TYPES] });
    await page.locator(".bananya-tile").first().waitFor();
    await resize(page, SMALL_PHONE.viewport);
    await snap(page, `bananya-picker-${locale}`);

    const sizeOf = async (gist) => {
      const painted = await page.evaluate(() => window.painted);
      const [line] = Object.keys(painted)
        .filter((words) => gist.startsWith(`${words} `) || gist === words)
        .reverse();
      return painted[line] ?? 0;
    };
    for (const { gist } of Object.values(cards)) expect.soft(await sizeOf(gist), gist).toBeGreaterThanOrEqual(9);
    const tiles = await page
      .locator(".bananya-tile-name")
      .evaluateAll((names) =>
        names.map((name) => ({ size: getComputedStyle(name).fontSize, lines: Math.round(name.offsetHeight / 12) })),
      );
    expect(tiles).toEqual(CARDS.map(() => ({ size: "12px", lines: 1 })));
  });

  test("every dialog shows the player's clock, and its close button stays in view", async () => {
    const page = await browser.open(still(SMALL_PHONE));
    await sitDown(server, page, "fruit-ninja", { rivals: ["Theo"], turnSeconds: 300 });
    const dialog = page.getByRole("dialog");
    for (const opener of ["Rules", "Menu", "Odds"]) {
      await button(page, opener).press("Enter");
      await dialog.evaluate((element) => element.scrollTo(0, element.scrollHeight));
      await snap(page, `dialog-${opener}`);
      const close = await button(page, "Close").boundingBox();
      expect(close.y).toBeGreaterThan((await dialog.boundingBox()).y);
      expect(await dialog.getByRole("timer").textContent()).toMatch(/^(2\d\d|300) s left$/);
      await page.keyboard.press("Escape");
      await dialog.waitFor({ state: "detached" });
    }
  });

  test("a player who reads the rules is told that the clock, and then a stand-in, has moved", async () => {
    const page = await browser.open(still(SMALL_PHONE));
    const { rivals } = await sitDown(server, page, "numba", { rivals: ["Theo"], turnSeconds: 3, first: 0 });
    await button(page, "Rules").press("Enter");
    await page.getByRole("dialog").getByText("The clock has moved for you.").waitFor();
    await page.keyboard.press("Escape");
    await page.locator(".news", { hasText: /^Your time is up\. The clock flipped/ }).waitFor();
    await snap(page, "timed-out");
    await button(page, "Rules").press("Enter");
    rivals[0].onChange(() => rivals[0].state.turn === 1 && rivals[0].move({ type: "flip" }));
    await page.getByRole("dialog").getByText("A bot is moving for you.").waitFor();
    await page.locator(".log", { hasText: "Your stand-in flipped" }).waitFor();
  });

  test("of Fruit Ninja's two halves, only the focused one is lit", async () => {
    const page = await browser.open(still(SMALL_PHONE));
    const { code } = await sitDown(server, page, "fruit-ninja", { rivals: ["Theo"] });
    const bounty = ["5 strawberry", "1 apple", "ignore", "5 lemon", "5 watermelon"];
    stage(server, code, ninjaState({ deck: Array(80).fill("1 apple"), stashes: [[], []], bounty }));
    await page.getByRole("img", { name: /^Bounty: 5/ }).waitFor();
    await page.keyboard.press("c");
    await button(page, /^Take Green/).focus();
    const lit = () =>
      page
        .locator(".ninja-offer")
        .evaluateAll((offers) =>
          offers.map((offer) => getComputedStyle(offer).backgroundColor === "rgb(255, 203, 46)"),
        );
    expect(await lit()).toEqual([true, false]);
    await snap(page, "ninja-focus");
    await page.keyboard.press("Tab");
    expect(await lit()).toEqual([false, true]);
  });
});
