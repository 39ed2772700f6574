// What real phones and their browsers do to a page.
import { expect, test } from "vitest";
import { button, CLIENT_DIR, inBrowser, PHONE, pixelsOf, SMALL_PHONE, snap, useBrowser } from "../support/browser.ts";
import { creamShare, numbaTableWith, ownPile } from "../support/numba-page.ts";
import { useServer } from "../support/server.ts";
import { sitDown } from "../support/staging.ts";
import { still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });

/** As Chrome's does, it puts nodes of its own in the place of all text that may be translated. */
function translate() {
  for (const element of document.querySelectorAll("body *")) {
    const texts = [...element.childNodes].filter((node) => element.translate && node instanceof Text);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
  }
}

inBrowser("a phone's browser", () => {
  const browser = useBrowser();

  test("cannot freeze the table's words by translating them", async () => {
    const page = await browser.open(still(PHONE));
    await numbaTableWith(server, page, ["Mina"], [false]);
    await page.evaluate(translate);
    await ownPile(page).tap();
    await button(page, "Flip your card, 29 left").waitFor();
    expect(await page.locator(".plate-detail").first().textContent()).toBe("Hand 29");
    expect(await page.locator(".status").textContent()).toBe("Mina’s turn");
  });

  test("leaves the QR code and the table's code as they are in forced dark mode", async () => {
    const page = await browser.open(still(PHONE));
    await page.goto(server.url);
    await button(page, /^Play with friends/).tap();
    await page.locator(".qr").waitFor();
    await page.evaluate(() => document.fonts.ready);
    /** Without its rounded corners, where the card shows. */
    async function look(selector) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      const clip = { x: x + 6, y: y + 6, width: width - 12, height: height - 12 };
      return pixelsOf(page, { clip });
    }
    await page.locator(".qr").scrollIntoViewIfNeeded();
    await snap(page, "invitation");
    const before = [await look(".qr"), await look(".table-code")];
    const devtools = await page.context().newCDPSession(page);
    // Chromium lets a page opt out only if the system is dark too.
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
      await snap(page, `invitation-forced-${colorScheme}`);
      const isSame = [(await look(".qr")) === before[0], (await look(".table-code")) === before[1]];
      expect(isSame, `on a ${colorScheme} system`).toEqual([true, true]);
    }

    await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
    expect(await page.locator(".qr").evaluate((qr) => getComputedStyle(qr).backgroundColor)).toBe("rgb(43, 27, 61)");
  });

  test("that grants the wake lock only within a gesture is asked again in the next, and then no more", async () => {
    const page = await browser.open(still(PHONE));
    await page.addInitScript(() => {
      window.locks = { refused: 0, granted: 0 };
      navigator.wakeLock.request = async () => {
        const isInGesture = ["pointerup", "click", "keyup"].includes(window.event?.type);
        locks[isInGesture ? "granted" : "refused"]++;
        if (!isInGesture) throw new DOMException("Permission was denied", "NotAllowedError");
        return { released: false, release: async () => {} };
      };
    });
    await page.goto(`${server.url}/learn/numba`);
    await page.waitForFunction(() => locks.refused > 0);
    for (let taps = 0; taps < 2; taps++) await page.locator(".status").tap();
    expect(await page.evaluate(() => locks)).toEqual({ refused: 1, granted: 1 });
  });

  test("that measures the felt only after Phaser has started draws the table all the same", async () => {
    const page = await browser.open(still(PHONE));
    await page.addInitScript(() => {
      const { observe } = ResizeObserver.prototype;
      ResizeObserver.prototype.observe = async function (holder) {
        for (let frames = 0; frames < 10; frames += holder.childElementCount) await new Promise(requestAnimationFrame);
        observe.call(this, holder);
      };
    });
    await sitDown(server, page, "fruit-ninja", { rivals: ["Theo"] });
    const deck = await page.getByRole("img", { name: /^Deck/ }).boundingBox();
    await expect.poll(() => creamShare(page, deck)).toBeGreaterThan(0);
  });

  test.each([
    ["en-GB", "AbortSignal.timeout", "This browser is too old for Nyumba"],
    ["ja", "Array.prototype.toSorted", "このブラウザは古いため、Nyumbaで遊べません"],
    ["es-MX", "CanvasRenderingContext2D.prototype.roundRect", "Este navegador es demasiado antiguo para Nyumba"],
    ["fr", "window.HTMLDialogElement", "Ce navigateur est trop ancien pour Nyumba"],
    ["de", "the bundle's syntax", "Dieser Browser ist zu alt für Nyumba"],
    ["sw", "AbortSignal.timeout", "This browser is too old for Nyumba"],
  ])("in %s that lacks %s is told that it is too old", async (locale, feature, heading) => {
    const page = await browser.open({ ...SMALL_PHONE, locale });
    const cannotParse = feature.includes("syntax");
    if (cannotParse) await page.route("**/assets/*.js", (route) => route.fulfill({ contentType: "text/javascript" }));
    await page.addInitScript(`delete ${cannotParse ? "AbortSignal.timeout" : feature}`);
    await page.goto(`${server.url}/t/KQ7PZ3`);
    expect(await page.getByRole("heading").allTextContents()).toEqual([heading]);
    expect(await page.getByRole("main").textContent()).toContain("Safari 16.4");
    await snap(page, `too-old-${locale}`);
  });
});

inBrowser("a WebGL context", () => {
  const browser = useBrowser({ webGl: true });

  test("that is lost and restored shows the table again, with no move", async () => {
    const page = await browser.open({ viewport: { width: 360, height: 480 }, reducedMotion: "reduce" });
    await numbaTableWith(server, page, ["Mina"], [false]);
    const clip = await page.locator("canvas").boundingBox();
    const look = () => pixelsOf(page, { clip });
    const switchContext = (call, event) =>
      page.locator("canvas").evaluate(
        (canvas, [method, type]) => {
          window.context ??= (canvas.getContext("webgl") ?? canvas.getContext("webgl2")).getExtension(
            "WEBGL_lose_context",
          );
          context[method]();
          return new Promise((resolve) => canvas.addEventListener(type, () => resolve()));
        },
        [call, event],
      );
    // The opening news would go away by itself.
    await page.locator(".news strong").waitFor({ state: "detached" });
    const drawn = await look();
    await switchContext("loseContext", "webglcontextlost");
    await expect.poll(async () => (await look()) === drawn).toBe(false);
    await switchContext("restoreContext", "webglcontextrestored");
    await expect.poll(async () => (await look()) === drawn).toBe(true);
  });
});
