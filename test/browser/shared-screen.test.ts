import { encode } from "uqr";
import { expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { sum } from "../../shared/lists.ts";
import { audit } from "../support/audit.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  INSECURE_HOST,
  inBrowser,
  NETWORK_ERRORS,
  PHONE,
  pressByKeyboard,
  signIn,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { locksHeld, used, watchDevice } from "../support/device.ts";
import { ipv4, machineWith } from "../support/machines.ts";
import { enter } from "../support/players.ts";
import { startProxy } from "../support/proxy.ts";
import { api, newGuest, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

/** The screen scales as a whole, so its layout at this size is its layout at 1920 by 1080. */
const TV = still({ viewport: { width: 1280, height: 720 } });
const AT_ITS_SIZE = { sizes: [TV.viewport] };
const LONG_NAMES = ["Grandma Wilhelmina W", "Maximilian-Alexander", "Alexandria", "Theo", "Lou"];
const INSTANT = { private: true, pace: "instant", turnSeconds: 0, first: 0 };

const machine = machineWith({ tun0: ipv4("10.8.0.2"), en0: ipv4("192.168.1.23") });
const server = useServer({}, { clientDir: CLIENT_DIR, describeMachine: () => machine });

/** The page draws the light squares. */
async function expectQrCode(page, link) {
  const squares = encode(link, { border: 3 }).data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? [] : `M${x} ${y}h`)),
  );
  await expect
    .poll(async () => (await page.locator(".qr path").getAttribute("d")).match(/M\d+ \d+h/g))
    .toEqual(squares);
}

inBrowser("an evening at home", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  test("the invitation has the network's address, works over plain http, and leads to a screen that shows who comes", async () => {
    const host = await browser.open(still(DESKTOP));
    await host.context().addInitScript(watchDevice);
    const mina = await newGuest(server, "Mina");
    await signIn(host, mina);
    await host.goto(`http://localhost:${server.port}`);
    await button(host, /^Play with friends/).click();
    const code = await host.getByLabel("Table code").textContent();
    const linkAt = (address) => `http://${address}:${server.port}/t/${code}`;
    await expect.poll(() => host.getByLabel("Link to this table").inputValue()).toBe(linkAt("192.168.1.23"));
    await expectQrCode(host, linkAt("192.168.1.23"));

    const opened = host.context().waitForEvent("page");
    await pressByKeyboard(host, host.getByRole("link", { name: "Open the shared screen" }));
    const screen = await opened;
    await expectQrCode(screen, linkAt("192.168.1.23"));
    await expect.poll(() => locksHeld(screen)).toBe(1);
    await host.getByLabel("This computer’s address").selectOption(`10.8.0.2:${server.port}`);
    await expectQrCode(screen, linkAt("10.8.0.2"));
    expect((await used(host)).voices).toBe(0);

    // The browser trusts this name no more than it would the link's address.
    const phone = await browser.open(still(PHONE));
    await phone.goto(linkAt(INSECURE_HOST));
    expect(await phone.evaluate(() => isSecureContext)).toBe(false);
    await phone.getByLabel("Your name").fill("Theo");
    await button(phone, "Join the table").click();
    for (const page of [host, screen]) await page.getByText("Theo is here.").waitFor();
    const { voices } = await used(host);
    expect(voices).toBeGreaterThan(0);
    expect(await phone.getByLabel("Link to this table").inputValue()).toBe(linkAt(INSECURE_HOST));
    await button(phone, "Copy link").click();
    await button(phone, "Copied").waitFor();

    await phone.getByLabel("Your name").fill("bit.ly/freegems");
    await phone.getByText("A name cannot hold a link").waitFor();
    await snap(phone, "rename-refused");
    await phone.getByLabel("Your name").fill("Zelda");
    for (const page of [host, screen, phone]) await page.getByRole("listitem").getByText("Zelda").waitFor();
    const guest = await phone.evaluate(() => JSON.parse(localStorage.getItem("nyumba.guest")));
    expect((await api(server, "GET", "/api/me", guest)).body.name).toBe("Zelda");
    expect((await used(host)).voices).toBe(voices);
    await snap(host, "invitation");

    // The parents' setting hides strangers' names, which these are not.
    await api(server, "PATCH", "/api/me", { token: mina.token, body: { sheltered: true } });
    await screen.reload();
    await screen.waitForFunction(() => localStorage.getItem("nyumba.sheltered") === "true");
    await button(host, "Start the match").click();
    for (const page of [screen, phone]) await page.locator(".plate").getByText("Mina").waitFor();
    await screen.locator(".plate").getByText("Zelda").waitFor();
  });

  test("a page on localhost says why its link is of no use to a phone", async () => {
    const { code } = await enter(server, "create", "numba", INSTANT);
    Object.assign(machine, { isContainer: true });
    onTestFinished(() => Object.assign(machine, { isContainer: false }));
    const page = await browser.open(TV);
    for (const path of [`/t/${code}?watch`, `/t/${code}/screen`]) {
      await page.goto(server.url + path);
      await page.getByText("the server is in a container").waitFor();
    }
    await snap(page, "screen-no-address");
  });

  test("the shared screen follows all three games with no press, whatever goes wrong", {
    timeout: 120_000,
  }, async () => {
    const guests = await Promise.all(LONG_NAMES.map((name) => newGuest(server, name)));
    const join = async (code, count) => {
      const players = [];
      for (const guest of guests.slice(0, count))
        players.push(await enter(server, "joinById", code, { next: true }, guest));
      return players;
    };
    const first = await enter(server, "create", "numba", { ...INSTANT, watchers: false }, guests[0]);
    const { code } = first;
    const proxy = await startProxy(server.port);
    onTestFinished(() => proxy.close());
    const screen = await browser.open(TV);
    const status = (words) => screen.getByRole("status").getByText(words).waitFor();
    let visits = 0;
    screen.on("request", (request) => request.isNavigationRequest() && visits++);
    await screen.route(/\/phaser/, (route) => (visits === 1 ? route.abort() : route.continue()));
    await screen.goto(`${proxy.url.replace("127.0.0.1", INSECURE_HOST)}/t/${code}/screen`);
    await status("Watchers are kept out");
    await snap(screen, "screen-kept-out");
    const reloaded = screen.waitForEvent("load");
    first.send("configure", { watchers: true });
    await reloaded;
    await screen.getByText("cannot keep the screen awake").waitFor();

    let players = await join(code, 4);
    for (const [played, { id }] of GAMES.entries()) {
      if (id !== players[0].state.game) {
        players[0].send("configure", { game: id });
        await Promise.all(players.map((player) => player.until(() => player.closeCode)));
        players = await join(code, 4);
      }
      await status("to start the match");
      if (played === 1) await audit(screen, "screen-waiting", AT_ITS_SIZE);
      players[0].send("start");
      await expect.poll(() => screen.locator(".plate .name").allTextContents()).toEqual(LONG_NAMES.slice(0, 4));
      await players[0].inPhase("playing");
      await audit(screen, `screen-${id}`, AT_ITS_SIZE);
      if (id === "bananya")
        expect(await screen.locator(".felt [role=img]:not(.bars)").count(), "the two piles").toBe(2);
      expect(await screen.locator(".felt").getByRole("button").count()).toBe(0);
      await server.colyseus.getRoomById(code).table.change(({ play }) => play.stopForTime());
      await players[0].inPhase("over");
      const wins = async () =>
        (await screen.locator(".score .wins").allTextContents()).map((each) => Number.parseInt(each, 10));
      await expect.poll(async () => sum(await wins())).toBe(played + 1);
    }

    proxy.refuse(true);
    proxy.cut();
    await screen.getByText("Reconnecting").waitFor();
    await snap(screen, "screen-reconnecting");
    players.push(await enter(server, "joinById", code, { next: true }, guests[4]));
    proxy.refuse(false);
    await screen.locator(".score").getByText("Lou").waitFor();
    await audit(screen, "screen-end", AT_ITS_SIZE);

    for (const { room } of players.toReversed()) await room.leave();
    await status("Thanks for playing!");
    await screen.getByText(LONG_NAMES[0]).waitFor();
    await snap(screen, "screen-closed");
  });
});
