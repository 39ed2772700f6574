// What a host's settings do to the page.

import { expect, inject, onTestFinished, test } from "vitest";
import { PAGES } from "../../server/app/http/pages.ts";
import { sum } from "../../shared/lists.ts";
import { ADMIN_TOKEN } from "../support/admin.ts";
import { watchBase } from "../support/base-path.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  INSECURE_HOST,
  inBrowser,
  NETWORK_ERRORS,
  PHONE,
  pressOnTable,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { storeRun } from "../support/daily.ts";
import { endCard, ownPile } from "../support/numba-page.ts";
import { enter, leaveAll } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";
import { fillPath } from "../support/routes.ts";
import { launch, newGuest, scratchFolder } from "../support/server.ts";
import { startCaddy } from "../support/services.ts";
import { newTournament } from "../support/tournament.ts";
import { still } from "./drawing.ts";

/** Whoever's turn it is flips, and both pages must then show that many cards on the table. */
async function flipOnTurn(pages, flipsAfter) {
  const pileOf = (page) =>
    page.locator(".felt:not(:has(.veil))").getByRole("button", { name: /^Flip/, disabled: false });
  const mover = await Promise.any(
    pages.map((page) =>
      pileOf(page)
        .waitFor()
        .then(() => page),
    ),
  );
  await pressOnTable(mover, ownPile(mover));
  const onTable = async (page) => sum((await page.locator(".felt").innerText()).match(/(?<=Table )\d+/g).map(Number));
  for (const page of pages) await expect.poll(() => onTable(page)).toBe(flipsAfter);
}

inBrowser("a site", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  test.skipIf(!inject("caddy"))(
    "under /cards behind Caddy plays through a reload and a restart",
    { timeout: 180_000 },
    async () => {
      const [dataDir, env] = [scratchFolder(), { BASE_PATH: "/cards", TRUST_PROXY: "1" }];
      const node = await spawnServer(dataDir, 0, env);
      const caddy = await startCaddy(node, INSECURE_HOST);
      const site = `${caddy.url}/cards`;
      // The browser does not know Caddy's own authority.
      const pages = await Promise.all(
        [DESKTOP, PHONE].map((device) => browser.open({ ...still(device), ignoreHTTPSErrors: true })),
      );
      const [host, friend] = pages;
      const checks = pages.map((page) => watchBase(page, site));

      await host.goto(site);
      await button(host, /^Play with friends/).click();
      const invitation = await host.getByRole("textbox", { name: /link/i }).inputValue();
      expect(invitation).toBe(`${site}/t/${await host.locator(".table-code").textContent()}`);
      await checks[0]();
      await snap(host, "base-invitation");
      await friend.goto(invitation);
      await button(friend, /^Join/).click();
      await expect.poll(() => host.locator(".seat-name").count()).toBe(2);
      await host.getByText("More options").click();
      await host.getByLabel("Turn clock").selectOption({ label: "No clock" });
      await button(host, /^Start/).click();
      await flipOnTurn(pages, 1);

      await friend.reload();
      await flipOnTurn(pages, 2);
      const comebacks = pages.map((page) => page.waitForEvent("websocket", { timeout: 60_000 }));
      await node.kill("SIGTERM");
      await spawnServer(dataDir, node.port, env);
      await Promise.all(comebacks);
      await flipOnTurn(pages, 3);
      await snap(friend, "base-table");

      await button(friend, "Menu").click();
      await button(friend, "Resign").click();
      await endCard(host).waitFor();
      const [replay] = await Promise.all([
        host.context().waitForEvent("page"),
        host.getByRole("link", { name: "Watch the replay" }).click(),
      ]);
      await replay
        .getByRole("img", { name: /^Top card of .*: \d/ })
        .first()
        .waitFor();
      await snap(replay, "base-replay");
      await Promise.all([checks[0](), checks[0](replay), checks[1]()]);

      // As the browser itself reads the manifest.
      const { manifest, errors } = await (await friend.context().newCDPSession(friend)).send("Page.getAppManifest");
      expect([errors, manifest.startUrl, manifest.scope, manifest.id]).toEqual([[], ...Array(3).fill(`${site}/`)]);
      await friend.goto(manifest.startUrl);
      await friend.locator("#code").fill(`Look: ${replay.url()}`);
      await friend.keyboard.press("Enter");
      await friend.locator(".plate").first().waitFor();
      await checks[1]();
    },
  );

  test("for a school, under a base, has no page that shows a stranger or leaves the base", {
    timeout: 180_000,
  }, async () => {
    const dataDir = scratchFolder();
    const open = await launch(dataDir);
    const [mina, stranger] = [await newGuest(open, "Mina"), await newGuest(open, "Zebedee")];
    for (const guest of [mina, stranger]) await storeRun(open.services.store, guest, Array(12).fill(600));
    const theirs = await enter(open, "create", "numba", { seats: 2 }, stranger);
    await (await enter(open, "joinById", theirs.code, {}, mina)).inPhase("playing");
    theirs.send("resign");
    const { matchId } = await theirs.until((state) => state.phase === "over" && state);
    const { code: openToAll } = await newTournament(open, stranger, { name: "Zebedee’s cup", private: false });
    const { code: own } = await newTournament(open, mina);
    await open.stop();

    const flags = {
      strangers: "off",
      "base-path": "/daily",
      "admin-token": ADMIN_TOKEN,
      "contact-url": "mailto:office@school.example",
    };
    const school = await launch(dataDir, flags, { clientDir: CLIENT_DIR });
    onTestFinished(() => leaveAll().then(school.stop));
    const page = await browser.open(still(PHONE));
    await page.addInitScript((json) => localStorage.setItem("nyumba/daily.guest", json), JSON.stringify(mina));
    const expectWithinBase = watchBase(page, school.url);
    const refused = [];
    page.on("response", (response) => response.status() === 403 && refused.push(new URL(response.url()).pathname));

    const ids = { t: theirs.code, tournament: openToAll, m: matchId, p: stranger.id, learn: "numba" };
    const paths = Object.keys(PAGES).map((route) => fillPath(route, () => ids[route.split("/")[1]]));
    // A page with an id was given a stranger's.
    const shut = [...paths.filter((path) => /^\/(?!learn)\w+\//.test(path)), "/ranked"];
    for (const path of [...paths, `/p/${mina.id}`, `/tournament/${own}`, `/tournament/${own}/screen`, "/admin"]) {
      await page.goto(school.url + path, { waitUntil: "networkidle" });
      await page.locator("main").first().waitFor();
      await expect.poll(() => page.locator("body").innerText(), { message: path }).not.toMatch(/Loading|Finding/);
      await expect
        .poll(() => page.getByText("Play with strangers is turned off").count(), { message: path })
        .toBe(Number(shut.includes(path)));
      const shown = await page.locator("body").innerText();
      expect(shown, path).not.toMatch(/Zebedee|Meet whoever|^(Public t|Leaderboard|Ranked)|\tOthers/m);
      await expectWithinBase();
      await snap(page, `school${path.replaceAll("/", "-").slice(0, 26)}`);
    }
    // Only a link's own target is asked for in vain.
    expect(refused.filter((path) => ![theirs.code, openToAll, matchId].some((id) => path.includes(id)))).toEqual([]);
    await page.getByLabel(/token/i).fill(ADMIN_TOKEN);
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { name: /^Reports/ }).waitFor();
    await expectWithinBase();
    await snap(page, "school-admin");

    await page.goto(school.url);
    expect(await page.getByRole("link", { name: "Contact" }).getAttribute("href")).toBe(flags["contact-url"]);
    await page.setViewportSize(DESKTOP.viewport);
    await snap(page, "school-desktop");
    await button(page, /^Play against bots/).click();
    await page.locator(".plate").first().waitFor();
    await expectWithinBase();
  });
});
