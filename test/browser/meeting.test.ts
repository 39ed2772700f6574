import { expect, test } from "vitest";
import { audit } from "../support/audit.ts";
import { button, CLIENT_DIR, inBrowser, SMALL_PHONE, signIn, snap, useBrowser } from "../support/browser.ts";
import { enter } from "../support/players.ts";
import { newGuest, useServer } from "../support/server.ts";
import { still } from "./drawing.ts";

inBrowser("on a quiet site", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();

  test("the home page shows who is here, and one press takes over from their bot or accepts their duel", async () => {
    const mina = await enter(server, "joinOrCreate", "bananya", {}, await newGuest(server, "Mina"));
    const ama = await enter(server, "joinOrCreate", "ranked", {}, await newGuest(server, "Ama"));
    const { table } = server.colyseus.getRoomById(mina.code);
    table.change((state) => Object.assign(state, { options: { ...state.options, first: 0, turnSeconds: 0 } }));
    mina.send("start");
    await mina.inPhase("playing");

    const page = await browser.open(still(SMALL_PHONE));
    await signIn(page, await newGuest(server, "Theo"));
    await page.goto(server.url);
    await button(page, "Someone wants a duel").waitFor();
    await page.getByText("2 people playing").waitFor();
    await audit(page, "home-with-company");
    await page.setViewportSize(SMALL_PHONE.viewport);
    await button(page, "1 person at Bananya").tap();
    const { tookOverFrom: bot } = await mina.until(({ seats }) => seats.find(({ name }) => name === "Theo"));
    await page.getByRole("log").getByText(`You take over from ${bot}.`).waitFor();
    await snap(page, "took-over");

    table.change(({ play }) => play.stopForTime());
    const replay = await page.getByRole("link", { name: "Watch the replay" }).getAttribute("href");
    await button(page, "Leave the table").tap();
    await button(page, "Someone wants a duel").tap();
    const { code } = await ama.until(() => ama.received("matched")[0]);
    await page.waitForURL(`**/t/${code}`);

    await page.goto(server.url + replay);
    await page.locator(".plate[data-you=true]").waitFor();
    expect(await page.locator(".plate", { hasText: bot }).count()).toBe(0);
  });

  test("a quick table waits two minutes for a friend", async () => {
    const page = await browser.open(still(SMALL_PHONE));
    await page.goto(server.url);
    await button(page, "Play now").tap();
    await button(page, "Wait for a friend").tap();
    await page
      .getByRole("timer")
      .getByText(/Starting in 1\d\d s/)
      .waitFor();
    await snap(page, "held");
    expect(await button(page, "Wait for a friend").count()).toBe(0);
  });
});
