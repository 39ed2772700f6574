import { expect, test } from "vitest";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  inBrowser,
  NETWORK_ERRORS,
  SMALL_PHONE,
  signIn,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { enter, startTable } from "../support/players.ts";
import { duelAtOnce } from "../support/ranked.ts";
import { api, newGuest, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });

const nameField = (page) => page.getByLabel("Your name");
const faceOf = (page) => page.locator(".name-field img").getAttribute("src");
const onServer = async (guest) => (await api(server, "GET", "/api/me", guest)).body;
const guestOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("nyumba.guest")));
const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

/** A device that has taken the guest from their private link. */
async function deviceOf(browser, guest, device = DESKTOP) {
  const page = await browser.open(still(device));
  await page.goto(`${server.url}/#guest=${guest.token}`);
  await expect.poll(() => nameField(page).inputValue()).toBe(guest.name);
  return page;
}

async function finishedMatch(guests) {
  const [loser] = await startTable(server, "numba", 2, {}, guests);
  loser.send("resign");
  await loser.inPhase("over");
  return loser.state.matchId;
}

inBrowser("a guest is who they last said they were", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  test("a name and a face outlast a reload and a change of language, and show in a second tab", async () => {
    const page = await browser.open();
    await page.goto(server.url);
    await nameField(page).fill("Mina");
    await page.reload();
    expect(await nameField(page).inputValue()).toBe("Mina");
    await button(page, "Change your cat").click();
    const face = await faceOf(page);
    const tab = await page.context().newPage();
    await tab.goto(server.url);
    await nameField(page).fill("Mina ");
    await expect.poll(async () => (await onServer((await guestOf(page)) ?? {})).name).toBe("Mina");
    await page.keyboard.type("Lou");
    await expect.poll(() => nameField(tab).inputValue()).toBe("Mina Lou");
    await button(page, "Settings").click();
    await page.getByLabel("Language").selectOption("Deutsch");
    expect([await page.getByLabel("Dein Name").inputValue(), await faceOf(page)]).toEqual(["Mina Lou", face]);
  });

  test("a stale device takes the server's word, and writes back nothing but its own change", async () => {
    const guest = await newGuest(server, "Mina");
    const page = await deviceOf(browser, guest);
    await api(server, "PATCH", "/api/me", { token: guest.token, body: { name: "Minou" } });
    await button(page, "Change your cat").click();
    await expect.poll(async () => (await onServer(guest)).face).not.toBe(guest.face);
    expect((await onServer(guest)).name).toBe("Minou");
    await api(server, "PATCH", "/api/me", { token: guest.token, body: { name: "Minette" } });
    await comeBackTo(page);
    await expect.poll(() => nameField(page).inputValue()).toBe("Minette");
  });

  test("a bad name is warned of while it is typed, and the guest keeps their own rather than half of it", async () => {
    const guest = await newGuest(server, "Mina");
    const page = await deviceOf(browser, guest, SMALL_PHONE);
    await nameField(page).fill("sh");
    await expect.poll(async () => (await onServer(guest)).name).toBe("sh");
    await page.keyboard.type("it");
    await page
      .getByRole("alert")
      .getByText(/not allowed.* For now you are Mina\.$/)
      .waitFor();
    await snap(page, "bad-name-phone");
    await button(page, "Play now").click();
    await expect.poll(async () => (await onServer(guest)).name).toBe("Mina");
    await page.locator("input:focus[aria-invalid=true]").waitFor();
    await page.setViewportSize(DESKTOP.viewport);
    await snap(page, "bad-name-desktop");
    expect([page.url(), await nameField(page).inputValue()]).toEqual([`${server.url}/`, "shit"]);
  });

  test.each(["/", "/t/KQ7PZ3"])("a guest deleted elsewhere is gone at %s too, which says so", async (path) => {
    const guest = await newGuest(server, "Zanzibar");
    const page = await deviceOf(browser, guest, SMALL_PHONE);
    await api(server, "DELETE", "/api/me", guest);
    await page.goto(server.url + path);
    await page.getByRole("dialog", { name: "Zanzibar has been deleted" }).waitFor();
    await snap(page, "lost-guest");
    await button(page, "Go on").click();
    expect(await nameField(page).inputValue()).not.toBe("Zanzibar");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Zanzibar");
  });

  test("after a match the page asks to keep its storage and offers the private link, as the table's menu does", async () => {
    const guest = await newGuest(server, "Mina");
    const link = `${server.url}/#guest=${guest.token}`;
    const [{ code }, theo] = await startTable(server, "numba", 2, {}, [guest]);
    const page = await browser.open(still(SMALL_PHONE));
    await signIn(page, guest);
    await page.addInitScript(() => {
      navigator.storage.persist = () => Object.assign(window, { hasAsked: true });
    });
    await page.goto(`${server.url}/t/${code}`);
    await page.locator(".plate[data-you=true]").waitFor();
    expect(await page.evaluate(() => window.hasAsked)).toBeUndefined();
    theo.send("resign");
    await page.waitForFunction(() => window.hasAsked);
    await button(page, "Leave the table").click();
    await button(page, "Get my link").scrollIntoViewIfNeeded();
    await snap(page, "link-offer");
    await button(page, "Get my link").click();
    expect(await page.getByLabel("Your private link").inputValue()).toBe(link);
    await button(page, "Close").click();
    await button(page, "Get my link").waitFor({ state: "detached" });

    await button(page, "Play against bots").click();
    await button(page, "Menu").click();
    await button(page, "Show my private link").click();
    expect(await page.getByLabel("Your private link").inputValue()).toBe(link);
    await snap(page, "link-in-menu");
  });
});

inBrowser("the parents' setting", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  test("travels with the guest, and hides strangers on the leaderboard, in profiles and in replays", async () => {
    const [child, ...strangers] = await Promise.all(["Lou", "Mina", "Theo"].map((name) => newGuest(server, name)));
    const privateMatch = await finishedMatch(strangers);
    const [loser] = await duelAtOnce(server, strangers);
    loser.send("resign");
    await loser.inPhase("over");
    const first = await deviceOf(browser, child);
    await button(first, "Settings").click();
    await first.getByLabel("Quiet tables").check();
    await expect.poll(async () => (await onServer(child)).sheltered).toBe(true);

    const second = await deviceOf(browser, child);
    for (const [path, names] of [
      ["/ranked", ".rows .name"],
      [`/p/${strangers[0].id}`, ".row-words"],
      [`/m/${privateMatch}`, ".plate"],
    ]) {
      await second.goto(server.url + path);
      await second.locator(names).first().waitFor();
      expect(await second.content(), path).not.toMatch(/Mina|Theo/);
    }
    await first.getByLabel("Quiet tables").uncheck();
    await expect.poll(async () => (await onServer(child)).sheltered).toBe(false);
    await comeBackTo(second);
    await second.locator(".plate", { hasText: "Theo" }).waitFor();
  });

  test("turned on in mid-match takes strangers out of what has already been said", async () => {
    const guest = await newGuest(server, "Lou");
    const { code } = await enter(server, "create", "numba", { seats: 2 }, guest);
    const stranger = await enter(server, "joinById", code, {}, await newGuest(server, "Theo"));
    const page = await browser.open(still(DESKTOP));
    await signIn(page, guest);
    await page.goto(`${server.url}/t/${code}`);
    await page.locator(".felt:not(:has(.veil)) .plate[data-you=true]").waitFor();
    stranger.send("resign");
    await page.getByRole("log").getByText("Theo").first().waitFor();
    await api(server, "PATCH", "/api/me", { token: guest.token, body: { sheltered: true } });
    await comeBackTo(page);
    await expect.poll(() => page.content()).not.toContain("Theo");
  });

  test("that an earlier release kept on the device stays on, and passes to the guest", async () => {
    const { sheltered: _, ...guest } = await newGuest(server, "Lou");
    const page = await browser.open();
    await signIn(page, guest);
    await page.addInitScript(() => location.protocol === "http:" && localStorage.setItem("nyumba.sheltered", "true"));
    await page.goto(server.url);
    await expect.poll(async () => (await onServer(guest)).sheltered).toBe(true);
  });
});
