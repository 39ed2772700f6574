import { expect, test } from "vitest";
import { button, CLIENT_DIR, DESKTOP, inBrowser, SMALL_PHONE, signIn, snap, useBrowser } from "../support/browser.ts";
import { endCard } from "../support/numba-page.ts";
import { enter, startTable } from "../support/players.ts";
import { startProxy } from "../support/proxy.ts";
import { duel } from "../support/ranked.ts";
import { newGuest, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });
const twoGuests = () => Promise.all(["Mina", "Theo"].map((name) => newGuest(server, name)));
/** The waits themselves are tested on a simulated clock. */
const change = (code, run) => server.colyseus.getRoomById(code).table.change(run);

inBrowser("comings and goings", () => {
  const browser = useBrowser({ expectedErrors: /^WebSocket connection to|^Failed to load resource/ });

  async function open(code, guest, { device = SMALL_PHONE, via = server } = {}) {
    const page = await browser.open(still(device));
    await signIn(page, guest);
    await page.goto(`${via.url}/t/${code}`);
    await page.locator(".plate[data-you=true], .seat-list").waitFor();
    return page;
  }

  async function shows(page, words, picture) {
    await page.getByText(words).first().waitFor();
    await snap(page, picture);
  }

  test("with no clock and the host gone, a stand-in is offered; a bot's win is then called a bot's", async () => {
    const guests = await twoGuests();
    const [mina] = await startTable(server, "numba", 2, {}, guests);
    const theo = await open(mina.code, guests[1]);
    mina.abandon();
    await shows(theo, "After 30 s, you can let a bot stand in.", "stand-in-soon");
    change(mina.code, ({ people }) => Object.assign(people.all[0], { awaySince: performance.now() - 29_800 }));
    await shows(theo, /^Let a bot stand in$/, "stand-in-offered");
    await button(theo, "Let a bot stand in").tap();
    await theo.locator(".status", { hasText: "Your turn" }).waitFor();

    await (await enter(server, "joinById", mina.code, {}, guests[0])).room.leave();
    await theo.getByRole("log").getByText("Mina leaves the table.").waitFor();
    await button(theo, "Menu").tap();
    await button(theo, "Resign").press("Enter");
    await endCard(theo).getByRole("heading", { name: "A bot wins in Mina’s place!" }).waitFor();
    await button(theo, "Rematch").click({ trial: true });
    await shows(theo, "In a rematch, a bot takes Mina’s seat.", "bot-wins");
    expect(await theo.locator(".score li").allInnerTexts()).toEqual([
      expect.stringMatching(/Left\s+0 wins/),
      expect.anything(),
    ]);

    await theo.goto(await theo.getByRole("link", { name: "Watch the replay" }).evaluate(({ href }) => href));
    await theo.locator(".status", { hasText: "A bot wins in Mina’s place!" }).waitFor();
  });

  test("a stranger who does not answer a rematch is warned, then watches, also after a reload", async () => {
    const guests = await twoGuests();
    const mina = await enter(server, "create", "bananya", { seats: 2 }, guests[0]);
    const theo = await open(mina.code, guests[1]);
    await mina.inPhase("playing");
    mina.send("resign");
    await mina.inPhase("over");
    mina.send("rematch");
    await button(theo, "Rematch").click({ trial: true });
    await shows(theo, /The rematch begins in \d+ s/, "rematch-countdown");
    change(mina.code, ({ rematch }) => Object.assign(rematch, { answersDueAt: 0 }));
    await shows(theo, "You did not answer in time", "now-watching");
    await theo.reload();
    await theo.locator(".plate").first().waitFor();
    expect(await theo.locator(".plate[data-you=true]").count()).toBe(0);
  });

  test("a removed friend is told so, the others too, and the host can let them back; options adjust", async () => {
    const guests = await twoGuests();
    const { code } = await enter(server, "create", "numba", { private: true, seats: 2, cardsEach: 20 }, guests[0]);
    const [mina, theo] = [await open(code, guests[0], { device: DESKTOP }), await open(code, guests[1])];
    await button(mina, "Remove Theo").click();
    await shows(theo, "The host removed you from this table", "removed");
    await shows(mina, "The host removes Theo.", "let-back");
    await button(mina, "Let Theo back").press("Enter");
    await button(mina, "Let Theo back").waitFor({ state: "detached" });
    await button(theo, "Try to join again").tap();
    await mina.locator(".seat-list").getByText("Theo").waitFor();

    const chosen = (label) => mina.getByLabel(label).evaluate((select) => select.selectedOptions[0].text);
    await mina.getByText("More options").click();
    await mina.getByLabel("Seats").selectOption("4");
    await expect.poll(() => chosen("Cards each")).not.toBe("20");
    expect([await chosen("Seats"), await mina.locator(".seat-list ~ .problem").textContent()]).toEqual(["4", ""]);
    // A change that the server never takes does not stay in the box.
    server.colyseus.getRoomById(code).table.receive = () => undefined;
    await mina.getByLabel("Seats").selectOption("5");
    await expect.poll(() => chosen("Seats")).toBe("4");
  });

  test("a duellist who is cut off sees the time run, and both are then told why it ended", async () => {
    const guests = await twoGuests();
    const players = await duel(server, guests);
    const [{ code }] = players;
    const proxy = await startProxy(server.port);
    const [mina, theo] = [
      await open(code, guests[0], { device: DESKTOP }),
      await open(code, guests[1], { via: proxy }),
    ];
    proxy.refuse(true);
    proxy.cut();
    await shows(theo, /The duel waits about \d+ s more for you/, "duel-away");
    await mina.getByText("Your rival’s connection has dropped.").waitFor();
    change(code, ({ mode }) => Object.assign(mode.wait, { since: -30_000 }));
    await endCard(mina).getByText("Theo was away for too long.").waitFor();
    expect(await mina.getByText(/resigns/).count()).toBe(0);
    proxy.refuse(false);
    await button(theo, "Next duel").click({ trial: true });
    await shows(theo, "You were away for too long.", "duel-lost-by-absence");
    proxy.close();
  });

  test("the way back leads to the match in play, not to a newer table that was left", async () => {
    const guests = await twoGuests();
    const [playing] = await startTable(server, "numba", 2, {}, guests);
    const [left] = await startTable(server, "numba", 2, { first: 1 }, guests);
    await left.room.leave();
    const page = await browser.open(still(SMALL_PHONE));
    await page.goto(`${server.url}/#guest=${guests[0].token}`);
    await page.waitForURL(`**/t/${playing.code}`);
    await page.goto(server.url);
    expect(await button(page, "Back to your match").textContent()).toContain(playing.code);
  });
});
