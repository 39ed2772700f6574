import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { GAMES } from "../../shared/games/index.ts";
import { createRandom } from "../../shared/random.ts";
import { audit, resize } from "../support/audit.ts";
import {
  button,
  CLIENT_DIR,
  DESKTOP,
  focusedName,
  inBrowser,
  PHONE,
  SMALL_PHONE,
  signIn,
  snap,
  useBrowser,
} from "../support/browser.ts";
import { numbaSecret } from "../support/deals.ts";
import { endCard, playNumba } from "../support/numba-page.ts";
import { SHORT_GAME, startTable } from "../support/players.ts";
import { api, newGuest, useServer } from "../support/server.ts";
import { coarse, still } from "./drawing.ts";

const server = useServer({}, { clientDir: CLIENT_DIR });

async function queue(page, name) {
  await page.goto(server.url);
  await page.getByRole("link", { name: "Ranked Numba" }).click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Find a duel").click();
}

async function finishedMatch(game) {
  const [mina] = await startTable(server, game, 1, { bots: 2, ...SHORT_GAME[game] });
  mina.autoplay(createRandom("replay", "mina"));
  await mina.inPhase("over");
  return (await api(server, "GET", `/api/matches/${mina.state.matchId}`)).body;
}

inBrowser("ranked play", () => {
  const browser = useBrowser();

  test("two guests queue, play their duel, see both ratings move, and open a verified replay", async () => {
    const [mina, theo] = [await browser.open(still(DESKTOP)), await browser.open(still(PHONE))];
    await queue(mina, "Mina");
    await mina.getByText(/^Looking for a rival: 0:0\d/).waitFor();
    await snap(mina, "ranked-queue");
    await queue(theo, "Theo");
    // Theo runs out after 15 flips. Mina claims too seldom to be flagged as the program that she is.
    await Promise.all([playNumba(mina, { claims: 4 }), playNumba(theo, { claims: 0 })]);

    const { winner, matchId, seats } = server.colyseus.getRoomById(mina.url().split("/").at(-1)).state;
    for (const page of [mina, theo]) {
      await endCard(page)
        .getByRole("row", { name: /^Rating/ })
        .waitFor();
      const cells = await endCard(page)
        .getByRole("row", { name: /^Rating/ })
        .getByRole("cell")
        .allTextContents();
      expect([cells[winner], cells[1 - winner]]).toEqual(["1105 +105", "895 −105"]);
    }
    const { body: record } = await api(server, "GET", `/api/matches/${matchId}`);
    const verdicts = record.actions.filter(({ type }) => type === "verdict");
    expect(
      await endCard(theo)
        .getByRole("row", { name: /^Claim \d+.* \d+ ms/ })
        .count(),
    ).toBe(verdicts.length);
    await Promise.all([snap(mina, "ranked-end-desktop"), snap(theo, "ranked-end-phone")]);

    const [replay] = await Promise.all([
      mina.waitForEvent("popup"),
      mina.getByRole("link", { name: "Watch the replay" }).click(),
    ]);
    await button(replay, /^Verified/).click();
    expect(await replay.locator(".checks [data-passed=true]").allTextContents()).toEqual([
      expect.stringContaining("secret matches its hash"),
      `The rules bear out all ${record.actions.length} actions and the winner.`,
      "That hash is the one that you were shown before the deal.",
      "Your own salt went into the deal.",
    ]);
    await snap(replay, "replay-proof");

    await button(theo, "Leave the table").click();
    const leaders = theo.getByRole("region", { name: "Leaderboard" }).getByRole("link");
    await leaders.nth(1).waitFor();
    expect(await leaders.allTextContents()).toEqual([
      `1${seats[winner].name}Provisional 1105`,
      `2${seats[1 - winner].name}Provisional 895`,
    ]);
    await snap(theo, "ranked-phone");
    await leaders.first().click();
    await theo.getByRole("img", { name: "Rating over recent matches, from 1000 to 1105" }).waitFor();
    await snap(theo, "profile-phone");
    await theo.getByRole("link", { name: /^Won against/ }).click();
    await button(theo, /^Verified/).waitFor();
  }, 120_000);

  test("a queued player plays the ladder, stays queued, and is taken to the duel when a rival comes", async () => {
    const [mina, theo] = [await browser.open(still(PHONE)), await browser.open(still(PHONE))];
    await queue(mina, "Mina");
    await mina.getByRole("timer").waitFor();
    await button(mina, "Play a bot meanwhile").click();
    await button(mina, "Play Biscuit for star 1").click();
    await mina.getByText(/^Still in the queue/).waitFor();
    await mina.locator(".plate", { hasText: "Bot" }).waitFor();
    await queue(theo, "Theo");
    await mina.locator(".plate", { hasText: "Theo" }).waitFor();
    expect(mina.url()).toBe(theo.url());
  });

  /** The drill's own waits are cut to a tenth, apart from the one for a hit. It has been done once before. */
  async function startDrill() {
    const page = await browser.open(still(PHONE));
    await page.addInitScript(() => {
      if (!localStorage.getItem("nyumba.drills")) localStorage.setItem("nyumba.drills", "[9000]");
      const wait = window.setTimeout;
      window.setTimeout = (run, ms) => wait(run, ms === 1000 || ms === 1300 ? ms / 10 : ms);
    });
    await page.goto(`${server.url}/drill`);
    await button(page, "Start the drill").click();
    return page;
  }

  test("the drill times ten hits, counts a false claim, and shows the progress", async () => {
    const page = await startDrill();
    await page.evaluate(async () => {
      const frame = () => new Promise(requestAnimationFrame);
      const press = () => window.dispatchEvent(new KeyboardEvent("keydown", { code: "Space" }));
      const labels = () =>
        [...document.querySelectorAll(".felt [aria-label]")].map((part) => part.ariaLabel).join("\n");
      for (let hasErred = false; !document.querySelector(".figures"); await frame()) {
        const seen = labels();
        const totals = {};
        for (const [, count, fruit] of seen.matchAll(/: (\d) (\w{4})/g))
          totals[fruit] = (totals[fruit] ?? 0) + Number(count);
        const isHit = Object.values(totals).includes(Number(/number is (\d)/.exec(seen)?.[1]));
        await frame();
        if (seen === labels() && (isHit || !hasErred)) press();
        await frame();
        hasErred ||= document.querySelector(".log").textContent.includes("No hit!");
      }
    });
    const card = page.getByRole("region", { name: "Reaction drill" });
    await card.getByRole("img", { name: /^Your best median in 2 drills is \d{1,3} ms/ }).waitFor();
    expect((await card.locator("dd").allTextContents()).slice(2)).toEqual(["0", "1"]);
    await snap(page, "drill");
  });

  test("a drill in which Space is mashed is not saved, and says why", async () => {
    const page = await startDrill();
    await page.evaluate(async () => {
      while (!document.querySelector(".figures")) {
        for (const type of ["keydown", "keyup"]) window.dispatchEvent(new KeyboardEvent(type, { code: "Space" }));
        await new Promise(requestAnimationFrame);
      }
    });
    await page.getByText("This one does not count").waitFor();
    await resize(page, SMALL_PHONE.viewport);
    await snap(page, "drill-mashed");
    expect(await page.evaluate(() => localStorage.getItem("nyumba.drills"))).toBe("[9000]");
  });
});

inBrowser("a replay", () => {
  const browser = useBrowser({ expectedErrors: /status of 404/ });

  test.each(GAMES)("of $id plays, pauses, steps and scrubs to its winner", async (game) => {
    const record = await finishedMatch(game.id);
    const page = await browser.open(game.id === "bananya" ? DESKTOP : coarse(PHONE));
    await page.goto(`${server.url}/m/${record.id}`);
    const position = page.getByRole("slider", { name: "Position" });
    await page.getByLabel("Speed").selectOption("4×");
    await expect.poll(async () => Number(await position.inputValue())).toBeGreaterThanOrEqual(3);
    await button(page, "Pause").click();
    await button(page, /^Play$/).waitFor();
    const pausedAt = Number(await position.inputValue());
    // Twice, before the page can draw the first.
    await button(page, "Step back").evaluate((back) => [back.click(), back.click()]);
    await button(page, "Step forward").click();
    // A marked moment is described too.
    const place = async () => (await position.getAttribute("aria-valuetext")).split(". ")[0];
    await expect.poll(place).toBe(`Action ${pausedAt - 1} of ${record.actions.length}`);
    await snap(page, `replay-${game.id}`);

    await position.fill(String(record.actions.length));
    await page.locator(".status", { hasText: `${record.seats[record.winner].name} wins!` }).waitFor();
    await button(page, /^Verified/).click();
    await page.getByText("This browser sent no salt").waitFor();
    await page.keyboard.press("Escape");
    await button(page, "Share").press("Enter");
    expect(await page.getByRole("textbox", { name: "Link to this replay" }).inputValue()).toBe(page.url());
    await snap(page, `share-${game.id}`);
  });

  test("shows each photo finish, also of a claim that came after the verdict", async () => {
    const page = await browser.open(still(DESKTOP));
    const guest = await newGuest(server, "Mina");
    server.secrets.push(numbaSecret(2, [true]));
    const [mina, theo] = await startTable(server, "numba", 2, { number: 5 }, [guest]);
    mina.move({ type: "flip" });
    await mina.until((state) => state.version === 2);
    const { version } = mina.state;
    mina.claim();
    await theo.until(() => theo.claims.length === 1);
    theo.claim(undefined, version);
    theo.send("resign");
    await mina.inPhase("over");
    const [won, late] = mina.claims;

    await signIn(page, guest);
    await page.goto(`${server.url}/m/${mina.state.matchId}`);
    await page.getByRole("slider", { name: "Position" }).fill(String(version));
    await page
      .locator(".news", {
        hasText: `Photo finish: you ${won.reactionMs} ms, Theo ${won.reactionMs + late.behindMs} ms`,
      })
      .waitFor();
  });

  test("opens from a row of the end card's review at that moment, and the profile leads on to the drill", async () => {
    const guest = await newGuest(server, "Mina");
    // The second flip makes a sum, and the third spoils it. The fourth makes another hit, which Theo takes.
    server.secrets.push(
      numbaSecret(2, [false, true, false, true], {}, ({ state }) => state.piles[1].hand[0].count < 5),
    );
    const players = await startTable(server, "numba", 2, { number: 5 }, [guest]);
    const [mina, theo] = players;
    for (const step of ["flip", "flip", "flip", mina, "flip", theo]) {
      const { version, turn } = mina.state;
      if (step === "flip") players[turn].move({ type: "flip" });
      // Slowly enough not to be taken for a claim on the card before.
      else await setTimeout(400).then(() => step.claim());
      await Promise.all(players.map((player) => player.until((state) => state.version > version)));
    }
    mina.send("resign");
    await mina.inPhase("over");

    const table = await browser.open(still(SMALL_PHONE));
    await signIn(table, guest);
    await table.goto(`${server.url}/t/${mina.code}`);
    const [page] = await Promise.all([
      table.waitForEvent("popup"),
      table.getByRole("link", { name: "Review" }).click(),
    ]);
    await snap(table, "review-end-card");
    await signIn(page, guest);
    const rows = page.getByRole("dialog", { name: "Review" }).getByRole("link");
    await rows.first().waitFor();
    expect(await rows.allTextContents()).toEqual([
      expect.stringMatching(/^\d \+ \d = 5 \w+ A sum of two.*Nobody claimed it/),
      expect.stringMatching(/^\d+ \w+, not 5 The hit had just been covered.*You made a false claim/),
      expect.stringMatching(`Theo won ${theo.claims.at(-1).reactionMs} ms +You no claim`),
    ]);

    await rows.nth(1).click();
    const position = page.getByRole("slider", { name: "Position" });
    const expectMoment = async () => {
      await page.locator(".news", { hasText: "not 5. You made a false claim." }).waitFor();
      expect(await position.getAttribute("aria-valuetext")).toMatch(/^Action 3 of 7\. .*false claim/);
      await button(page, /^Play$/).waitFor();
    };
    await expectMoment();
    const marks = await page.locator(".timeline .mark").evaluateAll((all) => all.map(({ dataset }) => dataset.shape));
    expect(marks).toEqual(["ring", "cross", "dot"]);
    await snap(page, "review-moment");
    const link = page.url();
    await page.goBack();
    await expect.poll(() => focusedName(page)).toContain("false claim");
    await audit(page, "review", { contrast: true, sizes: [DESKTOP.viewport, SMALL_PHONE.viewport] });
    await page.goto(`${link}123).`);
    await expectMoment();

    const summary = JSON.stringify([
      { kind: "single", hits: 20, late: 2, missed: 1, reactionsMs: [420] },
      { kind: "more", hits: 8, late: 3, missed: 4, reactionsMs: [910] },
    ]);
    const earlier = { match_id: "earlier", player_id: guest.id, game: "numba", is_private: 1, started_at: 1, summary };
    await server.services.store.commit((db) => db.insertInto("match_summaries").values(earlier).execute());
    await page.goto(`${server.url}/p/${guest.id}`);
    await page.getByText("Costliest: A sum of three or more").waitFor();
    await audit(page, "profile with hits", { sizes: [DESKTOP.viewport, SMALL_PHONE.viewport] });
    await page.getByText("Costliest").scrollIntoViewIfNeeded();
    await snap(page, "profile-hits");
    await page.getByRole("link", { name: "Practise this kind" }).click();
    expect(await page.getByLabel("Hits to practise").locator(":checked").textContent()).toBe("A sum of three or more");
    await snap(page, "drill-kind");
    await button(page, "Start the drill").click();
    await page.locator(".plate").nth(2).waitFor();
    await snap(page, "drill-kind-running");
  });

  test("says so when the record was tampered with, or is not what this browser saw", async () => {
    const record = await finishedMatch("numba");
    const page = await browser.open(still(DESKTOP));
    const receipts = JSON.stringify([{ matchId: record.id, seedHash: "0".repeat(64), salts: ["abc"] }]);
    await page.addInitScript((json) => localStorage.setItem("nyumba.receipts", json), receipts);
    await page.goto(`${server.url}/m/${record.id}`);
    await button(page, "Not verified").click();
    expect(await page.locator(".checks [data-passed=false]").count()).toBe(2);

    await page.route("**/api/matches/*", (route) =>
      route.fulfill({ json: { ...record, winner: (record.winner + 1) % 3 } }),
    );
    await page.reload();
    await page.getByRole("alert").getByText("Its actions do not lead to the winner that it names.").waitFor();
  });

  test("of an unfinished match reveals nothing", async () => {
    const [mina] = await startTable(server, "numba", 2);
    const page = await browser.open(still(DESKTOP));
    await page.goto(`${server.url}/m/${mina.state.matchId}`);
    expect(await page.getByRole("heading", { name: /No finished/ }).textContent()).toBe(
      "No finished match has this link.",
    );
  });
});
