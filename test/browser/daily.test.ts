import { expect, onTestFinished, test } from "vitest";
import { copies } from "../../shared/lists.ts";
import { audit } from "../support/audit.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  inBrowser,
  NETWORK_ERRORS,
  pressOnTable,
  SMALL_PHONE,
  signIn,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { hurriedFeatures, moveDateTo, storeRun } from "../support/daily.ts";
import { numberCard, showsHit } from "../support/numba-page.ts";
import { api, newGuest, useServer } from "../support/server.ts";

inBrowser("the daily race", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR, features: hurriedFeatures({ countdownMs: 500, cardMs: 40 }) });
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  async function untilHit(page) {
    const labels = () => page.locator(".felt [aria-label]").evaluateAll((parts) => parts.map((part) => part.ariaLabel));
    await expect
      .poll(async () => showsHit((await labels()).join("\n").replaceAll("Pile", "Top card of pile")))
      .toBe(true);
  }

  async function takeHits(page, from, to) {
    for (let hit = from; hit <= to; hit++) {
      await page.getByText(`Hit ${hit} of 12`).waitFor();
      await untilHit(page);
      // The labels may be a frame ahead of the cards, and any quicker than this is beyond a person.
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      await page.waitForTimeout(350);
      await (hit % 2 ? pressOnTable(page, numberCard(page)) : page.keyboard.press("Space"));
    }
  }

  test("is run by touch and key, through a drop, a reload and a break, and its result is there later", {
    timeout: 120_000,
  }, async () => {
    onTestFinished(moveDateTo("2027-03-01T12:00Z"));
    const { store } = server.services;
    await storeRun(store, await newGuest(server, "Kenji"), copies(12, 260));
    await storeRun(store, await newGuest(server, "Ama"), copies(12, null), 30);
    const guest = await newGuest(server, "Mina");
    const page = await browser.open({ ...SMALL_PHONE, deviceScaleFactor: 1 });
    await signIn(page, guest);
    await page.addInitScript(() => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (frame) {
        Object.assign(window, { socket: this });
        send.call(this, frame);
      };
    });
    await page.goto(`${server.url}/daily`);
    const leaders = page.getByRole("region", { name: "Today’s best" });
    await leaders.getByText("Kenji").waitFor();
    await snap(page, "daily-start");

    // Hidden while the table loads, the page begins no run.
    const joins = [];
    page.on("request", (request) => request.url().includes("/matchmake/") && joins.push(request.url()));
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
    await button(page, "Start today’s run").tap();
    await button(page, "Leave, and go on later").waitFor();
    await expect
      .poll(async () => {
        await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
        await page.evaluate(() => delete document.hidden && document.dispatchEvent(new Event("visibilitychange")));
        return leaders.isVisible();
      })
      .toBe(true);
    expect(joins).toEqual([]);

    await button(page, "Start today’s run").tap();
    await takeHits(page, 1, 3);
    await page.getByText("Hit 4 of 12").waitFor();
    await untilHit(page);
    await audit(page, "the daily race", { sizes: [DESKTOP.viewport, SMALL_PHONE.viewport] });
    await page.evaluate(() => window.socket.close(4999));
    await page.getByText("Hit 5 of 12").waitFor();
    await untilHit(page);
    await page.reload();
    await page.getByText(/You have done [45] of 12 hits/).waitFor();
    await button(page, "Go on with your run").tap();
    await page.getByText("Hit 6 of 12").waitFor();
    await untilHit(page);
    await button(page, "Leave, and go on later").tap();
    await button(page, "Go on with your run").tap();
    await takeHits(page, 7, 12);

    const result = page.getByRole("region", { name: "Your run" });
    await result.getByText("2 of 3").waitFor();
    const { me } = (await api(server, "GET", "/api/daily", guest)).body;
    expect(me.hits.flatMap(({ reactionMs }, index) => (reactionMs === null ? index + 1 : []))).toEqual([4, 5, 6]);
    const total = `${(me.totalMs / 1000).toFixed(3)}s`;
    expect(await result.getByRole("textbox").inputValue()).toBe(
      `Nyumba · Daily race · Mar 1, 2027 · ${total} · 2 of 3 ▽▽▽×××▽▽▽▽▽▽ ${server.url}/daily`,
    );
    expect(await page.getByRole("row").nth(4).innerText()).toMatch(/Missed\s+\+2740 ms\s+260 ms/);
    const shown = await result.innerText();
    expect(shown).toMatch(new RegExp(`${total}.*1 day.*The next race opens in 1[12]h`, "s"));

    await api(server, "PATCH", "/api/me", { token: guest.token, body: { sheltered: true } });
    await page.reload();
    await result.getByText(total).first().waitFor();
    await expect.poll(() => leaders.innerText()).toMatch(/^(?!.*Kenji).*3\.120s.*Mina/s);
    await audit(page, "the daily result", { sizes: [DESKTOP.viewport, SMALL_PHONE.viewport] });
  });
});
