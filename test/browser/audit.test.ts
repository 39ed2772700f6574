// Every page and table state, with the most seats, the longest names and the longest language.
import { expect, test } from "vitest";
import { NEWS_HEIGHT } from "../../client/table/geometry.ts";
import { CARDS, TYPES } from "../../shared/games/bananya/cards.ts";
import { MAX_NAME_LENGTH } from "../../shared/names.ts";
import { createRandom } from "../../shared/random.ts";
import { given as ninjaState } from "../shared/games/fruit-ninja/table.ts";
import { audit } from "../support/audit.ts";
import { CLIENT_DIR, DESKTOP, inBrowser, signIn, useBrowser } from "../support/browser.ts";
import { findLayoutFaults, installAudit } from "../support/in-page-audit.ts";
import { enter, SHORT_GAME, startTable } from "../support/players.ts";
import { duelAtOnce } from "../support/ranked.ts";
import { newGuest, useServer } from "../support/server.ts";
import { sitDown, stage } from "../support/staging.ts";

/** German is the longest. Set AUDIT_LOCALE to check another language. */
const DEVICE = { ...DESKTOP, locale: process.env.AUDIT_LOCALE ?? "de", reducedMotion: "reduce" };
const NAMES = [..."ABCDE"].map((initial) => initial.padEnd(MAX_NAME_LENGTH, "W"));

inBrowser("axe, contrast and layout", () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser({ expectedErrors: /WebSocket|ERR_INTERNET_DISCONNECTED|status of (4\d\d|5\d\d)/ });

  async function auditWhen(page, selector, state, options) {
    await page.locator(selector).first().waitFor();
    await audit(page, state, options);
  }

  async function auditDialog(page, opener, state) {
    await opener.press("Enter");
    await auditWhen(page, "dialog[open]", state);
    await page.keyboard.press("Escape");
    await page.locator("dialog").waitFor({ state: "detached" });
  }

  async function fullTable(game, seats) {
    const page = await browser.open(DEVICE);
    // The news stays up for as long as its audit takes.
    await page.addInitScript(() => {
      const wait = window.setTimeout;
      window.setTimeout = (run, ms, ...rest) => (ms === 3500 ? 0 : wait(run, ms, ...rest));
    });
    const { code, rivals } = await sitDown(server, page, game, { name: NAMES[0], rivals: NAMES.slice(1, seats) });
    return { page, code, rivals, show: (change) => stage(server, code, change) };
  }

  /** What each game fills in its own way: its rules, the controls that a pause hides, and the end card's figures. */
  async function auditRulesPauseAndEnd({ page, code, show }, game) {
    const { table } = server.colyseus.getRoomById(code);
    await auditDialog(page, page.locator(".table-buttons button").first(), `${game} rules`);

    table.change((state) => Object.assign(state, { isPausedByHost: true }));
    await auditWhen(page, ".veil .button", `${game} paused`);
    expect(await page.getByRole("main").getByRole("button").count()).toBe(1);
    table.change((state) => Object.assign(state, { isPausedByHost: false }));

    show({ winner: 1, turn: -1 });
    await auditWhen(page, ".end-card", `${game} end`);
  }

  test("the layout check sees what is cut off, covered or too small", async () => {
    const page = await browser.open();
    await page.setContent(`<div id="app"><p style="width: 9px; overflow: hidden">Cut</p>
      <p>Under</p><p style="margin-top: -34px">Over</p><button class="tiny"></button></div>`);
    await page.evaluate(installAudit);
    expect(await page.evaluate(findLayoutFaults)).toEqual([
      "<tiny> is too small",
      '"Cut" is cut off',
      '"Under" and "Over" overlap',
    ]);
  });

  test("of the pages", async () => {
    const guest = await newGuest(server, NAMES[0]);
    const [host] = await startTable(server, "numba", 1, { bots: 4, ...SHORT_GAME.numba }, [guest]);
    host.autoplay(createRandom("audit", "host"));
    await host.inPhase("over");
    const { code } = await enter(server, "create", "numba", { private: true, seats: 5 }, guest);
    for (const name of NAMES.slice(1, 4)) await enter(server, "joinById", code, { name });
    await enter(server, "create", "fruit-ninja", { name: NAMES[4], private: false });

    const page = await browser.open(DEVICE);
    async function visit(path, selector, state) {
      await page.goto(server.url + path);
      await auditWhen(page, selector, state, { contrast: true });
    }
    await visit(`/t/${code}`, "form", "invitation");
    await signIn(page, guest);
    await visit("/", ".public-tables li", "home");
    await auditDialog(page, page.locator(".masthead .icon-button").last(), "settings");
    await visit(`/t/${code}`, ".seat-list", "waiting room");
    await visit("/t/KQ7PZ", "p[role=alert]", "problem");
    await visit(`/t/${host.code}`, ".end-card dd", "end with figures");
    await visit("/learn/fruit-ninja", "[data-inviting=true]", "guided match");
    await visit(`/p/${guest.id}`, ".rows li", "profile");
    await visit("/drill", ".veil .button", "drill");
    await page.goto(`${server.url}/m/${host.state.matchId}`);
    await page.locator(".replay-bar input").fill("3");
    await auditWhen(page, ".plate", "replay");
    await auditDialog(page, page.locator(".replay-bar > .button").nth(1), "share");
    await auditDialog(page, page.locator(".replay-bar .button").last(), "proof");
  }, 180_000);

  test("of a duel's end and the leaderboard", async () => {
    const guests = [await newGuest(server, NAMES[0]), await newGuest(server, NAMES[1])];
    const page = await browser.open(DEVICE);
    await signIn(page, guests[0]);
    const [winner, loser] = await duelAtOnce(server, guests);
    loser.send("resign");
    await winner.inPhase("over");
    await page.goto(`${server.url}/t/${winner.code}`);
    await auditWhen(page, ".duel-summary", "duel end");
    await page.goto(`${server.url}/ranked`);
    await auditWhen(page, ".rows li", "ranked", { contrast: true });
  }, 120_000);

  test("of Numba", async () => {
    const table = await fullTable("numba", 5);
    const { page, code, rivals, show } = table;
    const strawberries = { fruit: "strawberry", count: 4 };
    const pile = { hand: Array(12).fill(strawberries), table: Array(10).fill(strawberries), out: false };
    show({ number: 5, turn: 4, piles: Array(5).fill(pile) });
    await rivals[3].until(({ turn }) => turn === 4);
    rivals[3].move({ type: "flip" });
    await auditWhen(page, ".log bdi", "numba flip", { contrast: true });

    show({ number: 4, piles: [pile, ...Array(4).fill({ ...pile, table: [{ fruit: "banana", count: 5 }] })] });
    await Promise.all(rivals.map((rival) => rival.until(({ board }) => board.number === 4)));
    for (const rival of rivals) rival.claim();
    await page.locator(".news > span", { hasText: "+2" }).waitFor();
    await expect.poll(() => page.locator(".bubble").count()).toBe(0);
    await audit(page, "numba photo finish", { contrast: true });
    const [felt, news] = [await page.getByRole("main").boundingBox(), await page.locator(".news-good").boundingBox()];
    expect(news.y + news.height - felt.y, "the news, on the smallest phone").toBeLessThanOrEqual(NEWS_HEIGHT + 2);

    rivals.shift().abandon();
    show({
      turn: 2,
      piles: [pile, pile, { ...pile, hand: [] }, { hand: [], table: [], out: true }, pile],
      lastChance: 2,
    });
    server.colyseus.getRoomById(code).table.view.play.pacing.lastChance = { from: 0, until: Number.POSITIVE_INFINITY };
    await page.locator(".plate :is(.tag-warning, .plate-away)").waitFor();
    await page.locator(".numba-last-chance").waitFor();
    await audit(page, "numba last chance");
    await auditRulesPauseAndEnd(table, "numba");
  }, 180_000);

  test("of the menu, the countdown and a lost connection, which every game shares", async () => {
    const { page, code } = await fullTable("numba", 5);
    const { table, clients } = server.colyseus.getRoomById(code);
    await auditDialog(page, page.locator(".table-buttons button").last(), "menu");

    table.change((state) => Object.assign(state, { isPausedByHost: true }));
    table.change((state) =>
      Object.assign(state, { isPausedByHost: false, countdownEndsAt: performance.now() + 60_000 }),
    );
    await auditWhen(page, ".countdown", "countdown");

    await page.context().setOffline(true);
    for (const client of clients) client.ref.terminate();
    await auditWhen(page, ".veil .card[role=alert]", "reconnecting");
  }, 120_000);

  test("of Bananya", async () => {
    const table = await fullTable("bananya", 4);
    const { page, rivals, show } = table;
    const hand = [...CARDS, "pirate", "mouse"];
    const cards = {
      hands: [hand, TYPES, TYPES, TYPES],
      litter: [...CARDS, "calico"],
      skips: [false, true, true, true],
    };
    show({ ...cards, turn: 3, skips: [false, true, true, false] });
    await rivals[2].until(({ turn }) => turn === 3);
    rivals[2].move({ type: "draw", from: "litter" });
    await page.locator(".log bdi").waitFor();
    await audit(page, "bananya waiting", { contrast: true });
    show({ ...cards, turn: 0, step: "draw", locked: "" });
    await auditWhen(page, ".bananya-pile[data-inviting=true]", "bananya draw");
    show({ step: "discard" });
    await auditWhen(page, ".bananya-stack[data-inviting=true]", "bananya discard");
    await page.locator(".bananya-stack").nth(TYPES.indexOf("tabby")).click();
    await auditWhen(page, ".bananya-preview", "bananya preview");
    for (const step of ["baby", "calico", "pirate", "long-haired", "tabby"]) {
      const before = await page.locator(".status").textContent();
      show({ step, hands: [step === "baby" ? hand : ["mouse"], TYPES, TYPES, TYPES] });
      await expect.poll(() => page.locator(".status").textContent()).not.toBe(before);
      await auditWhen(page, ".bananya-tile", `bananya ${step}`);
    }
    await auditRulesPauseAndEnd(table, "bananya");
  }, 180_000);

  test("of Fruit Ninja", async () => {
    const table = await fullTable("fruit-ninja", 4);
    const { page, show } = table;
    const stash = ["5 lemon", "1 apple", "steal", "ignore", "again", "again"];
    const parts = { deck: Array(80).fill("red bomb"), stashes: Array(4).fill(stash) };
    show(ninjaState(parts));
    await auditWhen(page, ".ninja-bananas", "ninja cut", { contrast: true });
    await auditDialog(page, page.locator(".ninja-button:has(> img)"), "ninja steal");
    await auditDialog(page, page.locator(".ninja-odds-button"), "ninja odds");
    show(ninjaState({ ...parts, bounty: ["5 lemon", "5 lemon", "steal"] }));
    await page.locator(".ninja-button:has(> img)").waitFor({ state: "detached" });
    await audit(page, "ninja cut or stop");
    await page.keyboard.press("c");
    await auditWhen(page, ".ninja-offer", "ninja take");
    await page.locator("button[data-inviting=true]").first().press("Enter");
    await auditWhen(page, ".ninja-answer", "ninja bomb");
    await auditRulesPauseAndEnd(table, "ninja");
  }, 180_000);
});
