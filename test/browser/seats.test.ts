import { expect, test } from "vitest";
import { CAT_NAMES } from "../../shared/names.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  inBrowser,
  NETWORK_ERRORS,
  PHONE,
  pressOnTable,
  signIn,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { ownPile } from "../support/numba-page.ts";
import { enter, startTable } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";
import { startProxy } from "../support/proxy.ts";
import { api, newGuest, scratchFolder, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });

async function sitDown(page, via, code, guest) {
  await signIn(page, guest);
  await page.goto(`${via.url}/t/${code}`);
  await page.locator(".plate[data-you=true]").waitFor();
}

/** Playing again means: no veil over the table, and the viewer's own plate on it. */
const playing = (page, timeout = 20_000) =>
  page.locator(".felt:not(:has(.veil)) .plate[data-you=true]").waitFor({ timeout });
const handOf = (page) => page.locator(".felt [aria-label]").evaluateAll((parts) => parts.map((part) => part.ariaLabel));

inBrowser("a seat is never lost", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  test("a reload in mid-match brings back the same hand within 5 s, with no press", async () => {
    const guest = await newGuest(server, "Mina");
    const [{ code }, theo] = await startTable(server, "bananya", 2, { pace: "normal", first: 1 }, [guest]);
    const page = await browser.open(still(PHONE));
    await sitDown(page, server, code, guest);
    const before = await handOf(page);
    await page.reload({ waitUntil: "commit" });
    await playing(page, 5000);
    expect(await handOf(page)).toEqual(before);
    expect(before.join()).toMatch(/Pirate|Tabby|Calico|Daddy|Baby|Bunch/);
    theo.move({ type: "draw", from: "pile" });
    await page.getByRole("log").getByText(/^Theo/).waitFor();
  });

  test("after a restart under two open pages, both are playing again within 5 s of the server answering, with no press", async () => {
    const dataDir = scratchFolder();
    const first = await spawnServer(dataDir);
    const guests = [await newGuest(first, "Mina"), await newGuest(first, "Theo")];
    const [{ code }] = await startTable(first, "numba", 2, { pace: "fast" }, guests);
    const pages = [await browser.open(still(DESKTOP)), await browser.open(still(PHONE))];
    for (const [seat, page] of pages.entries()) await sitDown(page, first, code, guests[seat]);
    await pressOnTable(pages[0], ownPile(pages[0]));
    await pages[1].getByText("Your turn").waitFor();
    const before = await Promise.all(pages.map(handOf));

    await first.kill("SIGTERM");
    await pages[1].getByText("The server is restarting. Reconnecting…").waitFor();
    await snap(pages[1], "restarting");
    await spawnServer(dataDir, first.port);
    await Promise.all(pages.map((page) => playing(page, 5000)));
    expect(await Promise.all(pages.map(handOf))).toEqual(before);
    await pressOnTable(pages[1], ownPile(pages[1]));
    await pages[0].getByText("Your turn").waitFor();
  });

  test("a short drop and a socket that never closes are both mended, the second noticed within 10 s", async () => {
    const guest = await newGuest(server, "Mina");
    const [{ code }, theo] = await startTable(server, "numba", 2, {}, [guest]);
    const proxy = await startProxy(server.port);
    const page = await browser.open(still(PHONE));
    await sitDown(page, proxy, code, guest);
    await page.locator("canvas").waitFor();
    await theo.roundTrip();
    const { sessionId } = theo.state.seats[0];
    const dropped = theo.until((state) => !state.seats[0].connected);
    proxy.cut();
    await dropped;
    await theo.until((state) => state.seats[0].connected);
    expect(theo.state.seats[0].sessionId, "the SDK's own reconnection keeps the session").toBe(sessionId);
    await playing(page);

    proxy.blackHole();
    proxy.refuse(true);
    await page.getByText("Reconnecting…").waitFor({ timeout: 10_000 });
    proxy.refuse(false);
    await playing(page);
    await pressOnTable(page, ownPile(page));
    await theo.until((state) => state.version === 2);
    proxy.close();
  });

  test("a closed tab shows as away, and the home page leads back to the match", async () => {
    const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
    const [{ code }] = await startTable(server, "numba", 2, {}, guests);
    const [mina, theo] = [await browser.open(still(PHONE)), await browser.open(still(DESKTOP))];
    await sitDown(mina, server, code, guests[0]);
    await sitDown(theo, server, code, guests[1]);
    const minasPlate = theo.locator(".plate", { hasText: "Mina" });
    await minasPlate.getByRole("img", { name: /connection/ }).waitFor();
    const again = await mina.context().newPage();
    await mina.close();
    await minasPlate.getByText("Away").waitFor();
    await again.goto(server.url);
    await snap(again, "home-phone");
    await button(again, "Back to your match").click();
    await playing(again);
    expect(await again.locator(".status").textContent()).toBe("Your turn");
  });

  test("a private link moves a guest and their seat to another device, and the old page is told why", async () => {
    const guest = await newGuest(server, "Mina");
    const [{ code }] = await startTable(server, "numba", 2, {}, [guest]);
    const [phone, laptop] = [await browser.open(still(PHONE)), await browser.open(still(DESKTOP))];
    await sitDown(phone, server, code, guest);
    const settings = await phone.context().newPage();
    await settings.goto(server.url);
    await button(settings, "Settings").click();
    await button(settings, "Show my private link").click();
    await laptop.goto(await settings.getByLabel("Your private link").inputValue());
    await snap(settings, "settings");
    await playing(laptop);
    expect(laptop.url()).toBe(`${server.url}/t/${code}`);
    await phone.getByRole("heading", { name: "You are playing somewhere else" }).waitFor();

    await button(settings, "Delete this guest").click();
    await button(settings, "Yes, delete Mina").click();
    await laptop.getByText("This guest has been deleted").waitFor();
    await laptop.getByRole("dialog", { name: /Mina/ }).waitFor({ timeout: 5000 });
    expect((await api(server, "GET", "/api/me", guest)).status).toBe(401);
  });
});

inBrowser("finding a table", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  test("Play now shows a countdown, the table is listed to others, and it can start at once with bots", async () => {
    const [first, second] = [await browser.open(still(PHONE)), await browser.open(still(DESKTOP))];
    await second.goto(server.url);
    await first.goto(server.url);
    await first.getByLabel("Your name").fill("shit");
    await button(first, "Play now").click();
    await first.getByRole("alert").getByText("not allowed").waitFor();
    await first.getByLabel("Your name").fill("Mina");
    await button(first, "Play now").click();
    await first.getByText(/^Starting in 1\d s/).waitFor();
    await snap(first, "quick-phone");
    await second.getByText("1 person playing").waitFor();
    await snap(second, "home-desktop");
    await second.getByRole("region", { name: "Public tables" }).getByRole("button", { name: /^Join/ }).click();
    await button(second, "Start now with bots").click();
    await playing(first);
    expect(await first.locator(".plate .tag").allTextContents()).toEqual(["Bot", "Bot"]);
  });

  test("a code works as typed, and an unknown or full table says which and offers a way on", async () => {
    const [{ code }] = await startTable(server, "numba", 2);
    const page = await browser.open(still(PHONE));
    const type = async (typed) => {
      await page.getByLabel("Have a code?").fill(typed);
      await page.keyboard.press("Enter");
    };
    await page.goto(server.url);
    await type("kq7-pz3");
    await page.getByText("No table has the code KQ7PZ3.").waitFor();
    await button(page, "Start another match").click();
    await type(` ${code.slice(0, 3).toLowerCase()} ${code.slice(3)} `);
    await page.getByText("You will be dealt in next, if there is a seat.").waitFor();
    await snap(page, "latecomer");
    await page.locator(".status", { hasText: "Mina’s turn" }).waitFor();
    expect(await ownPile(page).count()).toBe(0);
  });

  test("a second window of one browser can join as another player", async () => {
    const first = await browser.open(still(DESKTOP));
    await first.goto(server.url);
    await button(first, "Play with friends").click();
    const second = await first.context().newPage();
    await second.goto(await first.getByLabel("Link to this table").inputValue());
    await button(first, "Join as another player").click();
    await button(second, "Start the match").waitFor();
    expect(await second.locator(".seat-list li:not(.empty)").count()).toBe(2);
  });

  test("the setting for parents mutes emotes and shows strangers under cat names", async () => {
    const guest = await newGuest(server, "Mina");
    const { code } = await enter(server, "create", "numba", { seats: 2 }, guest);
    const stranger = await enter(server, "joinById", code, { name: "Stranger" });
    const page = await browser.open(still(DESKTOP));
    await sitDown(page, server, code, guest);
    stranger.send("emote", { id: "hello" });
    await page.getByText("Hello!", { exact: true }).waitFor();
    await button(page, "Menu").click();
    await page.getByLabel("Quiet tables").check();
    await button(page, "Close").click();
    await page.getByText("Hello!", { exact: true }).waitFor({ state: "detached" });
    stranger.send("emote", { id: "wow" });
    stranger.send("resign");
    await page.locator(".news", { hasText: "resigns" }).waitFor();
    expect(stranger.received("emote")).toHaveLength(2);
    expect(await page.locator("body").textContent()).not.toMatch(/Stranger|Wow!/);
    expect(CAT_NAMES).toContain(await page.locator(".plate[data-you=false] .name").textContent());
  });
});
