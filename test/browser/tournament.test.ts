import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { audit } from "../support/audit.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  inBrowser,
  NETWORK_ERRORS,
  pressByKeyboard,
  SMALL_PHONE,
  signIn,
  useBrowser,
} from "../support/browser.ts";
import { locksHeld, watchDevice } from "../support/device.ts";
import { endCard, numberCard, playNumba } from "../support/numba-page.ts";
import { enter } from "../support/players.ts";
import { api, newGuest, useServer } from "../support/server.ts";
import { newTournament, rosterOf } from "../support/tournament.ts";
import { coarse, still } from "./drawing.ts";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const BOTH = { sizes: [SMALL_PHONE.viewport, DESKTOP.viewport] };
const ON_PHONE = { sizes: [SMALL_PHONE.viewport] };
const ON_WALL = { sizes: [PROJECTOR.viewport] };

/** Run in a page, it makes the breather last until `endBreather()`, so that the slowest machine can audit it. */
function holdBreather() {
  const { setTimeout } = window;
  window.setTimeout = (run, ms) =>
    ms === 7000 ? Object.assign(window, { endBreather: run }) && 0 : setTimeout(run, ms);
}

/** Run in a page, it lists in `glided` the names whose rows have moved with an animation. */
function noteGlides() {
  const { animate } = Element.prototype;
  window.glided = [];
  Element.prototype.animate = function (...given) {
    glided.push(this.querySelector(".name")?.textContent);
    return animate.apply(this, given);
  };
}

const namesIn = (list) => list.locator("li .name").allInnerTexts();

inBrowser("a tournament", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  /** Fills in the form, whose defaults must suit a class. The server is asked for shorter races. */
  async function create(page) {
    const asked = [];
    await page.route("**/api/tournaments", (route) => {
      const body = route.request().postDataJSON();
      if (!body) return route.continue();
      asked.push(body);
      return route.continue({ postData: { ...body, options: { hitsToWin: 3, pace: "instant", turnSeconds: 300 } } });
    });
    await page.goto(server.url);
    await page.getByRole("link", { name: "Hold a tournament" }).click();
    await page.getByLabel("Name of the tournament").fill("Class 4b");
    await page.reload();
    await page.getByLabel(/^Starting time/).fill("2001-01-01T10:00");
    await button(page, "Create the tournament").click();
    expect(await page.getByLabel(/^Starting time/).evaluate((field) => field.validationMessage)).toMatch(/30 days/);
    await page.getByLabel(/^Starting time/).fill("");
    await audit(page, "the form", BOTH);
    await pressByKeyboard(page, button(page, "Create the tournament"));
    const code = await page.getByLabel("Tournament code").innerText();
    expect(asked).toEqual([
      { name: "Class 4b", game: "numba", seconds: 1200, seats: 2, options: { hitsToWin: 5 }, private: true },
    ]);
    return code;
  }

  /** One comes by the link, one by the home page's box, and one by an address typed by hand. */
  async function gather(code, link) {
    const [mina, yuki, theo] = await Promise.all([1, 2, 3].map(() => browser.open(still(SMALL_PHONE))));
    await mina.goto(link);
    await mina.getByLabel("Your name").fill("Mina");
    await audit(mina, "the invitation", ON_PHONE);
    await button(mina, "Enter the tournament").tap();

    await yuki.goto(server.url);
    await yuki.getByLabel("Have a code?").fill(code.toLowerCase());
    await button(yuki, /^Join$/).tap();
    await yuki.getByText("You are in!").waitFor();
    await yuki.getByLabel("Your name").fill("ゆき");

    await signIn(theo, await newGuest(server, "=Theo"));
    await theo.goto(`${server.url}/t/${code}`);
    return new Map([
      [mina, "Mina"],
      [yuki, "ゆき"],
      [theo, "=Theo"],
    ]);
  }

  test("goes from the form to the podium and the file, for an organiser, a projector and three phones", {
    timeout: 240_000,
  }, async () => {
    const organiser = await browser.open(still(DESKTOP));
    const code = await create(organiser);
    const link = await organiser.getByLabel("Link to this tournament").inputValue();
    // Their own code in the box does not make a player of them.
    await organiser.goto(`${server.url}/t/${code}`);
    await button(organiser, "Play too").waitFor();

    const wall = await browser.open(still(PROJECTOR));
    await wall.addInitScript(watchDevice);
    await wall.goto(`${server.url}/t/${code}/screen`);
    const names = await gather(code, link);
    const [mina, yuki, theo] = names.keys();
    const present = async () => (await namesIn(wall.getByRole("region", { name: "Who is here" }))).sort();
    await expect.poll(present).toEqual(["=Theo", "Mina", "ゆき"]);
    expect(await locksHeld(wall)).toBe(1);
    await audit(wall, "the projector, waiting", ON_WALL);
    await audit(yuki, "a player, waiting", ON_PHONE);

    await button(organiser, "Remove =Theo").click();
    await theo.getByText("You have been removed").waitFor();
    await expect.poll(present).toEqual(["Mina", "ゆき"]);
    await audit(organiser, "the organiser, waiting", BOTH);
    await button(organiser, /^Let =Theo/).click();
    await expect.poll(present).toContain("=Theo");
    await button(theo, "Try again").tap();
    await button(theo, "Take a rest").tap();
    await organiser.getByText("Resting").waitFor();
    await button(organiser, /^Lock the roster/).click();
    await wall.getByText("The roster is locked").waitFor();

    // The first match, which a reload and the table's own address both lead back to.
    await pressByKeyboard(organiser, button(organiser, /^Start now/));
    await Promise.all([mina, yuki].map((page) => numberCard(page).waitFor()));
    await mina.reload();
    await button(organiser, "Watch Mina’s table").click();
    await button(organiser, "Menu").click();
    const table = (await organiser.getByRole("heading", { name: /^Table code/ }).innerText()).slice(-6);
    await button(organiser, "Leave the table").click();
    await yuki.goto(`${server.url}/t/${table}`);
    await yuki.waitForURL(`**/tournament/${code}`);
    await Promise.all([mina, yuki].map((page) => numberCard(page).waitFor()));
    await mina.evaluate(holdBreather);
    await Promise.all([playNumba(mina), playNumba(yuki, { claims: 0, waitsOnHits: true })]);
    await expect.poll(() => endCard(mina).innerText()).toMatch(/You\s+\+2 points.*1 of 3\s+Your points\s+2/s);
    expect(await endCard(mina).innerText()).not.toMatch(/rematch|bot/i);
    await audit(mina, "the breather", ON_PHONE);

    // The second, to which its players are taken with no press but the one that ends a rest.
    await button(theo, "Play on").tap();
    await expect
      .poll(() => namesIn(wall.getByRole("region", { name: "Standings" })))
      .toEqual(["Mina", "=Theo", "ゆき"]);
    await audit(wall, "the projector, playing", ON_WALL);
    await numberCard(theo).waitFor();
    await yuki.getByRole("list", { name: "Players" }).getByText("=Theo").waitFor({ state: "attached" });
    await mina.evaluate(() => endBreather());
    await mina.getByText("Finding your next rival").waitFor();
    await audit(mina, "a player between matches", ON_PHONE);
    await audit(organiser, "the organiser, playing", BOTH);
    await button(organiser, "Finish early").click();
    await audit(organiser, "finishing early", { sizes: [DESKTOP.viewport] });
    await button(organiser, /^Finish after these matches/).click();
    await mina.getByText("No new match starts").waitFor();
    await button(yuki, "Menu").tap();
    await button(yuki, "Leave the table").tap();

    const podium = (page) => page.getByRole("list", { name: "Podium" }).getByRole("listitem").allInnerTexts();
    for (const page of [wall, organiser, mina, yuki]) {
      await expect
        .poll(async () => (await podium(page)).map((step) => step.replace(/\s+/g, " ")).sort())
        .toEqual(["=Theo 1 2 points", "Mina 1 2 points", "ゆき 3 0 points"]);
    }
    await audit(wall, "the projector, over", ON_WALL);
    await organiser.goto(server.url);
    await button(organiser, /^Results of your tournament/).waitFor();
    await audit(organiser, "the way to the results", BOTH);
    await button(organiser, /^Results of your tournament/).click();
    await expect.poll(() => podium(organiser)).toHaveLength(3);
    await audit(organiser, "the results", BOTH);
    const [download] = await Promise.all([
      organiser.waitForEvent("download"),
      organiser.getByRole("link", { name: /^Download the results/ }).click(),
    ]);
    const file = await readFile(await download.path(), "utf8");
    expect(file).toMatch(/^\ufeff.*Mina.*'=Theo.*ゆき/s);

    await yuki.reload();
    await button(yuki, /ゆき/).tap();
    const replays = yuki.getByRole("dialog").getByRole("link");
    await expect
      .poll(() => replays.allInnerTexts())
      .toEqual([/^Lost against =Theo/, /^Lost against Mina/].map((start) => expect.stringMatching(start)));
    await audit(yuki, "a player's matches", ON_PHONE);
    const matchId = (await replays.last().getAttribute("href")).replace("/m/", "");
    const { seats, winner } = (await api(server, "GET", `/api/matches/${matchId}`)).body;
    expect(seats[winner].name).toBe("Mina");
  });

  test("shows no bot in a leaver's seat, says why it stopped a match, and moves the projector's rows", async () => {
    const guests = await Promise.all(["Ama", "Kenji", "Lou"].map((name) => newGuest(server, name)));
    const [ama, kenji, lou] = guests;
    const fields = { game: "fruit-ninja", seats: 3, options: { turnSeconds: 300 } };
    const { code } = await newTournament(server, ama, fields);
    const rooms = [await enter(server, "joinById", code, {}, ama), await enter(server, "joinById", code, {}, kenji)];
    const [page, wall] = [await browser.open(still(DESKTOP)), await browser.open(coarse(PROJECTOR))];
    await wall.addInitScript(noteGlides);
    await wall.goto(`${server.url}/tournament/${code}/screen`);
    await signIn(page, lou);
    await page.goto(`${server.url}/tournament/${code}`);
    await wall.getByText("Lou").waitFor();
    await rooms[0].until(() => rosterOf(rooms[0])[lou.id]?.status === "ready");
    for (const room of rooms) room.send("ready");
    await rooms[0].until(() => Object.values(rosterOf(rooms[0])).every(({ status }) => status === "ready"));
    rooms[0].send("start");
    const { code: table } = await rooms[0].until(() => rooms[0].received("matched")[0]);
    const [leaver, stayer] = await Promise.all([ama, kenji].map((each) => enter(server, "joinById", table, {}, each)));
    await leaver.inPhase("playing");
    leaver.send("resign");
    await stayer.until(({ seats }) => seats[leaver.seat].status === "resigned");
    await page.locator("canvas").waitFor();
    await page.evaluate(holdBreather);
    stayer.send("resign");

    await expect.poll(() => endCard(page).innerText()).toMatch(/Everyone else had left.*You\s+\+3 points/s);
    expect(await page.locator("body").textContent()).not.toMatch(/\bbot|stand-in|host|length/i);
    await expect.poll(() => wall.evaluate(() => glided)).toContain("Lou");

    // The end of the tournament does not take the last end card away.
    rooms[0].send("finish");
    await endCard(page).getByText("To the standings in").waitFor();
    await wall.getByText("The tournament is over").waitFor();
    await audit(page, "a stopped match", ON_PHONE);
    expect(await endCard(page).innerText()).toMatch(/1 of 3/);
  });

  test("deals nobody in while their tab is hidden", async () => {
    const [teacher, lou] = [await newGuest(server, "Teacher"), await newGuest(server, "Lou")];
    const { code } = await newTournament(server, teacher);
    const organiser = await enter(server, "joinById", code, { watch: true }, teacher);
    const page = await browser.open(still(SMALL_PHONE));
    await signIn(page, lou);
    await page.goto(`${server.url}/tournament/${code}`);
    for (const [hidden, status] of [
      [false, "ready"],
      [true, "between"],
      [false, "ready"],
    ]) {
      await page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
      await expect.poll(() => rosterOf(organiser)[lou.id]?.status).toBe(status);
    }
  });

  test("that is public is listed with its time, and the parents' setting hides its title and names", async () => {
    const [host, child] = [await newGuest(server, "Kenji"), await newGuest(server, "Ama")];
    const startsAt = Date.now() + 2 * 3_600_000;
    const body = { name: "Friday club", game: "bananya", seconds: 600, private: false, startsAt };
    const { code } = (await api(server, "POST", "/api/tournaments", { token: host.token, body })).body;
    await api(server, "POST", `/matchmake/joinById/${code}`, { token: host.token, body: {} });
    const page = await browser.open(still(SMALL_PHONE));
    await signIn(page, child);
    await page.goto(server.url);
    const time = await page.evaluate(
      (at) => new Date(at).toLocaleTimeString("en-GB", { timeStyle: "short" }),
      startsAt,
    );
    await page.getByRole("listitem").filter({ hasText: "Friday club" }).getByText(time).waitFor();
    await button(page, "Join Friday club").tap();
    const present = () => namesIn(page.getByRole("region", { name: "Who is here" }));
    await expect.poll(present).toEqual(["Kenji", "Ama"]);

    await api(server, "PATCH", "/api/me", { token: child.token, body: { sheltered: true } });
    await page.goto(server.url);
    await button(page, "Join Bananya tournament").waitFor();
    expect(await page.locator("body").innerText()).not.toContain("Friday");
    await button(page, /^Back to your tournament/).tap();
    await expect.poll(present).toEqual([expect.not.stringContaining("Kenji"), "Ama"]);
    expect(await page.locator("body").innerText()).not.toContain("Friday");
  });
});
