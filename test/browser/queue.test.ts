import { expect, test } from "vitest";
import {
  button,
  CLIENT_DIR,
  inBrowser,
  NETWORK_ERRORS,
  SMALL_PHONE,
  signIn,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { enter } from "../support/players.ts";
import { startProxy } from "../support/proxy.ts";
import { callOff, matchedCode, queue } from "../support/ranked.ts";
import { api, newGuest, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });

inBrowser("a queued player", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  /** The server has had them waiting for five minutes. */
  async function queuedPage() {
    const guest = await newGuest(server, "Mina");
    const earlier = await queue(server, guest);
    const room = server.colyseus.getRoomById(earlier.code);
    room.entries.get(guest.id).queuedAt -= 300_000;
    const page = await browser.open(still(SMALL_PHONE));
    await page.goto(`${server.url}/#guest=${guest.token}`);
    await page.getByRole("link", { name: "Your profile" }).waitFor();
    await page.getByRole("link", { name: "Ranked Numba" }).click();
    await button(page, "Find a duel").click();
    await page.getByRole("timer").waitFor();
    return { guest, page, room };
  }

  test("keeps their place and waiting time over a change of language, and when a rival stands them up", async () => {
    const { page } = await queuedPage();
    await page.getByRole("link", { name: "Home" }).click();
    await button(page, "Settings").click();
    await page.getByLabel("Language").selectOption("Deutsch");
    await page.locator("[lang=de] .queue-chip", { hasText: / 5:\d\d/ }).waitFor();
    const code = await matchedCode(await queue(server, await newGuest(server, "Theo")));
    await page.getByRole("heading", { name: /Gegner/ }).waitFor();
    callOff(server, code);
    await page
      .getByRole("timer")
      .getByText(/ 5:\d\d/)
      .waitFor();
  });

  test("gets their duel in spite of a bad name in the field", async () => {
    const { page } = await queuedPage();
    await page.getByRole("link", { name: "Home" }).click();
    await page.getByLabel("Your name").fill("shit");
    const rival = await newGuest(server, "Theo");
    const theo = await enter(server, "joinById", await matchedCode(await queue(server, rival)), {}, rival);
    await theo.until((state) => state.phase === "starting");
    expect(theo.state.seats[0]).toMatchObject({ name: "Mina", connected: true });
  });

  test("has not lost the practice match that their duel interrupted", async () => {
    const { guest, page } = await queuedPage();
    await button(page, "Play a bot meanwhile").click();
    await button(page, "Play Biscuit for star 1").click();
    await page.locator(".felt:not(:has(.veil)) .plate[data-you=true]").waitFor();
    const practice = server.colyseus.getRoomById(page.url().split("/").at(-1));
    await queue(server, await newGuest(server, "Theo"));
    await expect.poll(() => server.colyseus.getRoomById(practice.roomId)).toBeUndefined();
    expect((await api(server, "GET", `/api/players/${guest.id}/ladder`)).body.suggested).toBeNull();
    expect((await api(server, "GET", `/api/players/${guest.id}`, guest)).body.matches).toEqual([]);
  });

  test("leaves the queue on adopting another guest, and is told", async () => {
    const { page, room } = await queuedPage();
    await page.goto(`${server.url}/#guest=${(await newGuest(server, "Ama")).token}`);
    await page.getByText(/^Still in the queue/).waitFor();
    await button(page, "Play as Ama").click();
    await page.getByRole("alert").getByText("You are no longer in the queue.").waitFor();
    await snap(page, "queue-left");
    await expect.poll(() => room.clients.length).toBe(0);
  });

  test("is told when another device takes their place", async () => {
    const { guest, page } = await queuedPage();
    await queue(server, guest);
    await page.getByText("Another page or device has taken your place.").waitFor();
    await snap(page, "queue-moved");
    expect(await button(page, "Find a duel").count()).toBe(1);
  });
});

inBrowser("going away while the SDK waits to retry", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  test.each([
    ["Leave gives the seat up", (page) => button(page, "Leave").click(), [true]],
    ["Back keeps it", (page) => page.goBack(), [false, true]],
  ])("leaves no live socket: %s", async (_title, goAway, connected) => {
    const proxy = await startProxy(server.port);
    const page = await browser.open(still(SMALL_PHONE));
    await signIn(page, await newGuest(server, "Mina"));
    await page.goto(proxy.url);
    await button(page, "Play with friends").click();
    const theo = await enter(server, "joinById", await page.locator(".table-code").textContent());
    // The SDK's first wait is held until the test ends it.
    await page.evaluate(() => {
      const { setTimeout: wait, WebSocket: Socket } = window;
      window.sockets = [];
      window.WebSocket = new Proxy(Socket, { construct: (_, args) => sockets[sockets.push(new Socket(...args)) - 1] });
      window.setTimeout = (run, ms) => (ms === 200 ? Object.assign(window, { retry: run }) : wait(run, ms));
    });
    proxy.cut();
    await page.waitForFunction(() => window.retry);
    await goAway(page);
    await button(page, "Play now").waitFor();
    await page.evaluate(() => window.retry());
    await page.waitForFunction(() => sockets.every(({ readyState }) => readyState === WebSocket.CLOSED));
    await expect.poll(() => theo.state.seats.map((seat) => seat.connected)).toEqual(connected);
    proxy.close();
  });
});
