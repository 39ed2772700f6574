import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { reportCounts } from "../../server/moderation/reports.ts";
import { audit } from "../support/audit.ts";
import {
  button,
  CLIENT_DIR,
  goWithinPage,
  inBrowser,
  NETWORK_ERRORS,
  SMALL_PHONE,
  signIn,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { enter } from "../support/players.ts";
import { block } from "../support/safety.ts";
import { api, newGuest, useServer } from "../support/server.ts";
import { newTournament } from "../support/tournament.ts";
import { still } from "./drawing.ts";

const SIZES = [{ width: 1440, height: 900 }, SMALL_PHONE.viewport];
const CONTACT = "https://example.test/contact";

inBrowser("a player's own safety", () => {
  const server = useServer(
    { "match-days": "30", "guest-days": "0", "contact-url": CONTACT },
    { clientDir: CLIENT_DIR },
  );
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  async function pageOf(guest, path = "") {
    const page = await browser.open(still(SMALL_PHONE));
    await signIn(page, guest);
    await page.goto(server.url + path);
    return page;
  }

  test("whoever left the waiting room can be reported later, and a blocked player stays nameless when removed", async () => {
    const [mina, theo, lou] = await Promise.all(["Mina", "Theo", "Lou"].map((name) => newGuest(server, name)));
    await block(server, mina, theo);
    const { code } = await enter(server, "create", "bananya", { private: true, seats: 3, turnSeconds: 0 }, mina);
    const page = await pageOf(mina, `/t/${code}`);
    const rude = await enter(server, "joinById", code, {}, theo);
    const passer = await enter(server, "joinById", code, {}, lou);
    await page.getByText("Lou").first().waitFor();
    await passer.room.leave();
    await rude.until(({ seats }) => seats.length === 2);
    await button(page, /^Start/).tap();
    await rude.inPhase("playing");
    const { table } = server.colyseus.getRoomById(code);
    table.change(({ play }) => play.stopForTime());
    await button(page, "Report or block").tap();
    await page.getByRole("radio", { name: "Lou" }).waitFor();
    await button(page, "Close").tap();

    await rude.inPhase("over");
    table.change(({ removals, people }) => removals.remove(people.ofPlayer(theo.id)));
    await button(page, "Menu").tap();
    await button(page, /^Let .* back/).waitFor();
    expect(await page.locator("body").textContent()).not.toContain("Theo");
  });

  test("a stranger is reported and blocked at the table, is then nameless everywhere, and is unblocked in the settings", async () => {
    const [mina, theo] = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
    const program = (await api(server, "POST", "/api/guests", { body: { name: "Robo", bot: true } })).body;
    const rude = await enter(server, "create", "bananya", {}, theo);
    const { table } = server.colyseus.getRoomById(rude.code);
    table.change((state) => Object.assign(state, { options: { ...state.options, first: 0, turnSeconds: 0 } }));
    const robo = await enter(server, "joinById", rude.code, {}, program);
    await enter(server, "joinById", rude.code, { name: "Tokenless" });
    const page = await pageOf(mina, `/t/${rude.code}`);
    await rude.inPhase("playing");
    const plate = (name) => page.locator(".plate", { hasText: name });
    const shown = () => page.locator("body").textContent();
    await plate("Theo").waitFor();
    await plate("[Bot] Robo").waitFor();
    expect(await shown()).not.toContain("Tokenless");

    await button(page, "Menu").tap();
    await button(page, "Report or block").tap();
    await page.getByRole("radio", { name: "Theo" }).check();
    expect(await page.getByRole("radio").count()).toBe(2);
    await button(page, "A rude or mean name").tap();
    await page.getByText("Your report has gone").waitFor();
    expect(await reportCounts(server.services.store.db)).toMatchObject([{ name: "Theo", reason: "name", count: 1 }]);
    await button(page, /^Block$/).tap();
    const [, alias] = /see them as (\w+)/.exec(await page.getByText("You now see them as").textContent());
    await audit(page, "report", { sizes: SIZES });
    await button(page, "Close").tap();
    await plate(alias).first().waitFor();
    expect(await shown()).not.toContain("Theo");

    // The page is told of the two in order.
    await page.evaluate(() => {
      window.emotes = new Set();
      const look = () =>
        document.querySelectorAll(".bubble-emote").forEach((bubble) => void emotes.add(bubble.textContent));
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
    rude.send("emote", { id: "oops" });
    await rude.roundTrip();
    robo.send("emote", { id: "hello" });
    await expect.poll(() => page.evaluate(() => [...emotes])).toEqual([expect.stringMatching(/^Hello/)]);
    await snap(page, "table");
    await page.locator(".bubble-emote").waitFor({ state: "detached" });

    // Someone who has left can still be reported from the end card.
    table.change(({ play }) => play.stopForTime());
    await robo.inPhase("over");
    await robo.room.leave();
    await button(page, "Report or block").waitFor();
    await audit(page, "end-card", { sizes: SIZES });
    expect(await shown()).not.toContain("Theo");
    await button(page, "Report or block").tap();
    await page.getByRole("radio", { name: "[Bot] Robo" }).waitFor();
    await button(page, "Close").tap();
    await button(page, "Leave the table").tap();

    for (const [path, landmark] of [
      [`/m/${rude.state.matchId}`, plate("[Bot] Robo")],
      [`/p/${mina.id}`, page.getByRole("link", { name: "[Bot] Robo" })],
      [`/p/${theo.id}`, page.getByRole("heading", { name: alias })],
    ]) {
      await page.evaluate(goWithinPage, path);
      await landmark.waitFor();
      expect(await shown(), path).toContain(alias);
      expect(await shown(), path).not.toMatch(/Theo|Tokenless/);
    }
    await button(page, "Report or block").tap();
    await button(page, "Cheating").tap();
    await button(page, "Cheating · sent").waitFor();
    await audit(page, "report-on-profile", { sizes: SIZES });

    await page.evaluate(goWithinPage, "/");
    await button(page, "Settings").tap();
    await button(page, `${alias}: Unblock`).waitFor();
    await audit(page, "settings", { sizes: SIZES });
    await button(page, `${alias}: Unblock`).tap();
    await button(page, "Theo: Block").waitFor();
    expect((await api(server, "GET", "/api/me/blocks", mina)).body.blocks).toEqual([]);
  });

  test("two who have blocked each other press Play now together, and get a table each", async () => {
    const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
    await Promise.all([block(server, ...guests), block(server, ...guests.toReversed())]);
    const pages = await Promise.all(guests.map((guest) => pageOf(guest)));
    await Promise.all(pages.map((page) => button(page, "Play now").waitFor()));
    await Promise.all(pages.map((page) => button(page, "Play now").tap()));
    await Promise.all(pages.map((page) => page.waitForURL("**/t/*")));
    expect(pages[0].url()).not.toBe(pages[1].url());
  });

  test("a device that parents keep from strangers has no way to them, by button or link, and still plays with friends", async () => {
    const theo = await newGuest(server, "Theo");
    const open = await enter(server, "create", "numba", {}, theo);
    const closed = await enter(server, "create", "numba", { private: true }, theo);
    const tournament = await newTournament(server, theo, { private: false });
    const page = await pageOf(await newGuest(server, "Mina"));
    await button(page, "Settings").tap();
    await page.getByLabel("No strangers on this device").check();
    await page.reload();
    await page.getByRole("link", { name: "Reaction drill" }).waitFor();
    expect(await page.locator("body").textContent()).not.toMatch(/Public tables|Ranked|Class 5B/);
    expect(await button(page, "Play now").count()).toBe(0);
    const widthOf = async (locator) => (await locator.boundingBox()).width;
    expect(await widthOf(button(page, "Play against bots"))).toBeCloseTo(await widthOf(page.locator(".bot-choices")));
    await page.getByLabel("Your name").focus();
    await snap(page, "no-strangers");

    for (const path of [
      `/t/${open.code}`,
      `/t/${open.code}?watch`,
      `/t/${tournament.code}`,
      "/ranked",
      `/p/${theo.id}`,
    ]) {
      await page.evaluate(goWithinPage, path);
      await page.getByText("Play with strangers is turned off").waitFor();
      expect(await page.getByRole("button").count(), path).toBe(1);
      await page.evaluate(goWithinPage, "/");
      await button(page, "Settings").waitFor();
    }
    expect(open.state).toMatchObject({ seats: [{ name: "Theo" }], watchers: 0 });
    await page.evaluate(goWithinPage, `/t/${closed.code}`);
    await closed.until(({ seats }) => seats.length === 2);

    await button(page, "Leave").tap();
    await button(page, "Settings").tap();
    await page.getByLabel("No strangers on this device").uncheck();
    await button(page, "Close").tap();
    await button(page, "Play now").waitFor();
  });

  test("the privacy page gives this server's times, the guest's data, and the way to delete it", async () => {
    const mina = await newGuest(server, "Mina");
    const page = await pageOf(mina);
    await page.getByRole("link", { name: "Privacy" }).tap();
    const howLong = (title) => page.locator(`dt:text-is("${title}") + dd strong`).textContent();
    expect(await howLong("Matches")).toBe("Kept for 30 days after each one ends.");
    expect(await howLong("Your guest")).toBe("This server sets no time limit.");
    expect(await page.getByRole("link", { name: "Contact" }).getAttribute("href")).toBe(CONTACT);
    await audit(page, "privacy", { sizes: SIZES });

    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download Mina’s data").tap()]);
    expect((await json(await download.createReadStream())).guests).toMatchObject([{ id: mina.id, name: "Mina" }]);
    await button(page, "Delete this guest").tap();
    await button(page, "Yes, delete Mina").tap();
    await page.getByText("This device has no guest").waitFor();
    expect(await api(server, "GET", "/api/me", mina)).toMatchObject({ status: 401 });
  });
});
