import { expect, test } from "vitest";
import { button, CLIENT_DIR, DESKTOP, inBrowser, SMALL_PHONE, signIn, snap, useBrowser } from "../support/browser.ts";
import { enter } from "../support/players.ts";
import { newGuest, useServer } from "../support/server.ts";
import { addPlayer } from "../support/shared-device.ts";
import { layTable } from "../support/staging.ts";
import { coarse } from "./drawing.ts";

inBrowser("between matches", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser();
  const tableOf = (code) => server.colyseus.getRoomById(code).table;
  const scoreOf = async (page) =>
    (await page.locator(".score li").allInnerTexts()).map((row) => row.split(/\s+/).join(" "));

  async function open(path, guest, device) {
    const page = await browser.open(coarse(device));
    await signIn(page, guest);
    await page.goto(`${server.url}/t/${path}`);
    return page;
  }

  async function finish(code, page) {
    await expect.poll(() => tableOf(code).view.phase).toBe("playing");
    tableOf(code).change(({ play }) => play.stopForTime());
    await page.getByRole("link", { name: "Watch the replay" }).click({ trial: true });
  }

  test("a watcher takes the winning bot's seat, the host sits one out, and a preset follows the game", async () => {
    const { code, guest } = await layTable(server, "bananya", { bots: 1 });
    const mina = await open(code, guest, SMALL_PHONE);
    await button(mina, "Start the match").tap();
    const theo = await open(`${code}?watch`, await newGuest(server, "Theo"), DESKTOP);
    await expect.poll(() => tableOf(code).view.phase).toBe("playing");
    tableOf(code).change(({ play }) => play.resign(0, "resignation"));
    const bot = tableOf(code).view.seats.names[1];
    await button(theo, "Play the next match").click();
    await expect.poll(() => scoreOf(theo)).toEqual([`1 ${bot}`, "2 Mina 0 wins", "You Plays next 0 wins"]);
    await theo.getByRole("heading", { name: `${bot} wins!` }).waitFor();
    expect(new URL(theo.url()).search).toBe("");
    await snap(theo, "newcomer");

    await button(mina, "Sit one out").tap();
    await button(mina, "Deal me in").waitFor();
    await snap(mina, "sitting-out");
    await button(theo, "Sit one out").click();
    await theo.getByRole("alert").getByText("Someone has to play").waitFor();
    await button(mina, "Start now").tap();
    await mina.getByText("You are watching.").waitFor();
    await snap(mina, "on-the-bench");
    await finish(code, mina);

    await button(mina, "Players and options").tap();
    await button(mina, "With young children").tap();
    await theo.getByRole("button", { name: "With young children", pressed: true, disabled: true }).waitFor();
    await button(mina, "Numba").tap();
    await theo.getByRole("heading", { name: "Numba" }).waitFor();
    expect(tableOf(code).view.options).toMatchObject({ pace: "gentle", turnSeconds: 0, hitsToWin: 5, evenUp: true });
    await expect.poll(() => tableOf(code).view.people.connected.length).toBe(2);

    tableOf(code).change(({ seats }) => {
      seats.at(1).handicap.delayMs = 800;
    });
    await mina.locator(".seat-list").getByText("+800").waitFor();
    await button(mina, "Classic").tap();
    await theo.getByRole("button", { name: "Classic", pressed: true }).waitFor();
    await expect.poll(() => tableOf(code).view.seats.at(1).handicap.delayMs).toBe(0);

    const ama = await enter(server, "joinById", code, { next: true }, await newGuest(server, "Ama"));
    await theo.locator(".benched", { hasText: /Ama.*Waits for a seat/ }).waitFor();
    await snap(theo, "waiting-again-desktop");
    await snap(mina, "waiting-again");
    await button(theo, "Sit one out").click();
    await ama.until(() => ama.seat === 1);
    await button(theo, "Deal me in").click();
    await button(mina, "Add a seat").waitFor();
    await button(mina, "Remove Theo").tap();
    await theo.getByRole("heading", { name: "The host removed you from this table" }).waitFor();
  });

  test("a device's players each answer a rematch, and the page says who has no seat, and who was removed", async () => {
    const { code, guest } = await layTable(server, "bananya", { seats: 3 });
    const host = await enter(server, "joinById", code, {}, guest);
    const page = await open(code, await newGuest(server, "Theo"), SMALL_PHONE);
    await addPlayer(page, "Ama");
    host.send("start");
    await finish(code, page);
    await enter(server, "joinById", code, { next: true }, await newGuest(server, "Kofi"));
    const kofi = page.locator(".score li", { hasText: "Kofi" });
    await kofi.getByText("Waits for a seat").waitFor();

    await button(page, "Menu").tap();
    await button(page, "Ama: Sit one out").tap();
    await kofi.getByText("Plays next").waitFor();
    await button(page, "Rematch").tap();
    await page.getByText("Waiting for Mina").waitFor();
    await button(page, "Menu").tap();
    await button(page, "Ama: Deal me in").tap();
    await button(page, "Rematch").tap();
    await expect.poll(() => tableOf(code).view.seats.at(2).person.wantsRematch).toBe(true);

    host.send("remove", { seat: 2 });
    host.send("gather");
    await page
      .locator(".seat-news")
      .getByText(/^Ama: The host/)
      .waitFor();
  });
});
