import { expect, test } from "vitest";
import { isLeaversWin } from "../../shared/ending.ts";
import { readTable } from "../support/bananya-page.ts";
import {
  button,
  inBrowser,
  NETWORK_ERRORS,
  PHONE,
  pressOnTable,
  signIn,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { showsHit } from "../support/numba-page.ts";
import { spawnServer } from "../support/process.ts";
import { api, scratchFolder } from "../support/server.ts";
import { addPlayer, buzzerOf, showHand } from "../support/shared-device.ts";
import { layTable } from "../support/staging.ts";
import { still } from "./drawing.ts";

const TABLET = still({ ...PHONE, viewport: { width: 1024, height: 768 } });
const TV = still({ viewport: { width: 1920, height: 1080 } });

const control = (page, name) => page.getByRole("button", { name, disabled: false }).first();

/** Presses, and waits for the table to answer. */
async function play(page, pressed) {
  const read = async () => `${(await readTable(page)).all} ${await page.locator(".log").textContent()}`;
  await pressed.waitFor();
  const before = await read();
  await pressOnTable(page, pressed);
  await expect.poll(read).not.toBe(before);
}

/** Both flip, and Theo shouts for every hit. */
async function raceOn(tablet) {
  for (let table = await readTable(tablet); !table.isOver; table = await readTable(tablet)) {
    // A claim names the card that has been painted, and the labels may be a frame ahead of that.
    await tablet.evaluate(() => new Promise(requestAnimationFrame));
    await play(tablet, showsHit(table.all) ? buzzerOf(tablet, "Theo") : control(tablet, /: Flip a card/));
  }
}

/** One step of a Fruit Ninja turn that stops at two cards. */
async function cutTakeOrStop(page) {
  const { all, moves } = await readTable(page);
  const wishes = [/^Take Unseen/, /^Bounty: .* and /m.test(all) ? /^Stop/ : /^Cut \d/, /^Stop/, /./];
  const [name] = wishes.flatMap((wish) => moves.filter((move) => wish.test(move)));
  await play(page, page.getByRole("button", { name, exact: true }));
}

async function resign(page, name) {
  await button(page, "Menu").click();
  await button(page, `${name}: Resign`).click();
}

inBrowser("game night", () => {
  const browser = useBrowser({ expectedErrors: NETWORK_ERRORS });

  test("a tablet for two, a phone that comes late and a TV play all three games under one code, through a kill", {
    timeout: 300_000,
  }, async () => {
    const dataDir = scratchFolder();
    let server = await spawnServer(dataDir);
    const { guest, code } = await layTable(server, "numba", { seats: 4, hitsToWin: 3, number: 5 });
    const [tablet, phone, tv] = [await browser.open(TABLET), await browser.open(still(PHONE)), await browser.open(TV)];
    const wins = { Mina: 0, Theo: 0, Ama: 0 };

    /** Counts the match that has just ended from its record, and returns whose win it was. */
    async function count(game) {
      const replay = await tablet.getByRole("link", { name: "Watch the replay" }).getAttribute("href");
      const { body: record } = await api(server, "GET", replay.replace("/m/", "/api/matches/"));
      expect(record.game).toBe(game);
      const winner = isLeaversWin(record) ? undefined : record.seats[record.winner].name;
      if (winner) wins[winner]++;
      return winner;
    }

    await signIn(tablet, guest);
    await tablet.goto(`${server.url}/t/${code}`);
    await tv.goto(`${server.url}/t/${code}/screen`);
    await addPlayer(tablet, "Theo");
    await tv.getByRole("listitem").getByText("Theo").waitFor();
    await button(tablet, "Start the match").click();
    await tablet.locator("canvas").waitFor();
    await raceOn(tablet);
    expect(await count("numba")).toBe("Theo");

    await phone.goto(`${server.url}/t/${code}`);
    await phone.getByLabel("Your name").fill("Ama");
    await button(phone, "Join the table").click();
    await tv.locator(".score li", { hasText: /Ama.*Plays next/ }).waitFor();
    await button(tablet, "Fruit Ninja").click();
    for (const page of [tablet, phone, tv]) await page.getByRole("heading", { name: "Fruit Ninja" }).waitFor();
    await expect.poll(() => tablet.locator(".seat-list .bars").count()).toBe(3);
    await snap(tablet, "evening-waiting-room");
    await button(tablet, "Start the match").click();
    await play(tablet, control(tablet, /^Cut \d/));
    await control(tablet, /^Take Unseen/).waitFor();

    await server.kill("SIGKILL");
    await phone.getByText("Reconnecting…").waitFor();
    server = await spawnServer(dataDir, server.port);
    await play(tablet, control(tablet, /^Take Unseen/));
    await tv.locator(".plate").getByText("Ama").waitFor();
    // Bots play on for the two on the tablet, and at this pace take no time over it.
    for (const name of ["Mina", "Theo"]) await resign(tablet, name);
    for (;;) {
      await phone.locator(".status[data-yours=true], .end-card").first().waitFor();
      if ((await readTable(phone)).isOver) break;
      await cutTakeOrStop(phone);
    }
    await count("fruit-ninja");

    await button(tablet, "Bananya").click();
    await phone.getByRole("heading", { name: "Bananya" }).waitFor();
    await expect.poll(() => tablet.locator(".seat-list .bars").count()).toBe(3);
    await button(phone, "Sit one out").click();
    await tablet.locator(".benched").waitFor();
    await button(tablet, "Start the match").click();
    await showHand(tablet, "Mina").click();
    await play(tablet, control(tablet, /^Draw pile/));
    await phone.getByText("You are watching.").waitFor();
    await resign(tablet, "Theo");
    expect(await count("bananya")).toBe("Mina");

    const scoreOn = async (page) => {
      const rows = await page.locator(".score li").all();
      const entries = rows.map(async (row) => [
        (await row.locator(".name").textContent()).replace("You", "Ama"),
        Number.parseInt(await row.locator(".wins").textContent(), 10),
      ]);
      return Object.fromEntries(await Promise.all(entries));
    };
    for (const [name, page] of Object.entries({ tablet, phone, tv })) {
      await expect.poll(() => scoreOn(page)).toEqual(wins);
      await snap(page, `evening-end-${name}`);
    }
  });
});
