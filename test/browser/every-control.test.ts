// One press, one action. A scene says only how to get there: its controls are found in the page, so a new one is tried
// with no change here. Each is double-tapped on one page, and has Enter held on it on another.
import { expect, test } from "vitest";
import { given as ninjaState } from "../shared/games/fruit-ninja/table.ts";
import { button, CLIENT_DIR, goWithinPage, inBrowser, PHONE, signIn, useBrowser } from "../support/browser.ts";
import { fingersOn, recordMessages } from "../support/fingers.ts";
import { enter, NAMES, startTable } from "../support/players.ts";
import { newGuest, useServer } from "../support/server.ts";
import { stage } from "../support/staging.ts";
import { unhurried } from "../support/unhurried.ts";
import { still } from "./drawing.ts";

/** Keeps in `window.acts` whatever gets as far as a control's handler, or closes a dialog. */
function recordActs() {
  window.acts = [];
  const record = (type, selector) => {
    const listener = ({ target }) =>
      target.closest(selector) && acts.push(`${type} on ${target.closest(selector).outerHTML.slice(0, 150)}`);
    document.addEventListener(type, listener, { capture: true });
  };
  record("click", "button, a");
  record("change", "[type=checkbox], [type=radio]");
  record("pointerdown", "[data-instant]");
  record("cancel", "dialog");
  // A new tab would take the rest of the press with it.
  document.addEventListener("click", (event) => event.target.closest("[target=_blank]") && event.preventDefault());
  window.controlsIn = (scope) =>
    [...document.querySelectorAll(`${scope} :is(button, a[href], input):enabled, ${scope} a[href]`)].filter((control) =>
      control.checkVisibility({ visibilityProperty: true }),
    );
}

function aimAt([scope, index]) {
  const control = controlsIn(scope)[index];
  control.scrollIntoView({ block: "nearest" });
  control.focus();
  acts.length = 0;
  sent.length = 0;
  const { x, y, width, height } = control.getBoundingClientRect();
  return {
    name: control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent,
    point: { x: x + width / 2, y: y + height / 2 },
    isButton: control.matches("button, a"),
    isSwitch: control.matches("[type=checkbox]"),
    isStepper: control.matches("[data-repeats]"),
  };
}

inBrowser("a double tap, or a held Enter, is one action on every control", { timeout: 180_000 }, () => {
  const server = useServer({}, { clientDir: CLIENT_DIR });
  const browser = useBrowser({ expectedErrors: /status of 4\d\d/ });

  /** `scenesOn(page)` gives each scene's `scope`, and how to `reach` it from wherever the last press has led. */
  function tryAll(scenesOn) {
    const tryBy = async (way) => {
      const page = await browser.open(still(PHONE));
      await page.addInitScript(recordMessages);
      await page.addInitScript(recordActs);
      const fingers = await fingersOn(page);
      for (const [scene, { scope, reach }] of Object.entries(await scenesOn(page))) {
        await reach();
        const count = await page.evaluate((within) => controlsIn(within).length, scope);
        expect(count, `the controls of ${scene}`).toBeGreaterThan(0);
        for (let index = 0; index < count; index++) {
          if (index > 0) await reach();
          await page.waitForFunction(([within, wanted]) => controlsIn(within).length >= wanted, [scope, count]);
          const { name, point, isButton, isSwitch, isStepper } = await page.evaluate(aimAt, [scope, index]);
          await fingers[way](point);
          const { acts, sent } = await page.evaluate(() => ({ acts, sent }));
          const check = (value) => expect.soft(value, `${way} on "${name}" in ${scene}: ${[...acts, ...sent]}`);
          if (isStepper) check(acts.length).toBeGreaterThan(1);
          else if (isButton) check(acts.length).toBe(1);
          else check(acts.length).toBeLessThanOrEqual(1);
          if (!isStepper) check(sent.length).toBeLessThanOrEqual(1);
          // A setting outlives its scene, and may hide other controls.
          if (isSwitch && acts.length === 1) await unhurried(page, point, () => page.keyboard.press("Space"));
        }
      }
    };
    return Promise.all(["doubleTap", "holdEnter"].map(tryBy));
  }

  /** As a new guest each time, since the last one may have been deleted, or be seated somewhere. */
  async function visit(page, pathFor, ready) {
    const guest = await newGuest(server, NAMES[0]);
    await signIn(page, guest);
    await page.goto(server.url + (await pathFor(guest)));
    await page.locator(ready).first().waitFor();
  }

  async function openDialog(page, opener) {
    await opener.press("Enter");
    await page.locator("dialog[open]").waitFor();
  }

  function dialog(page, reach, opener) {
    return { scope: "dialog[open]", reach: () => reach().then(() => openDialog(page, opener)) };
  }

  async function closeDialog(page) {
    await page.evaluate(() => document.querySelector("dialog")?.close());
    await page.locator("dialog").waitFor({ state: "detached" });
  }

  /** Gives a function that shows the page a state of the game. It deals anew only if a press has spoiled the table. */
  function tableOf(page, game) {
    let guest;
    let seated;

    async function isIntact() {
      const isAtPlay = seated?.rival.state.phase === "playing" && page.url().endsWith(seated.rival.code);
      return isAtPlay && (await page.evaluate(() => sent.every((type) => ["move", "claim", "emote"].includes(type))));
    }

    async function dealAnew() {
      if (!guest) {
        guest = await newGuest(server, NAMES[0]);
        await signIn(page, guest);
        await page.goto(server.url);
      }
      const [, rival] = await startTable(server, game, 3, {}, [guest]);
      seated = { rival, dealt: server.colyseus.getRoomById(rival.code).table.view.play.match.state };
      await page.evaluate(() => sent.splice(0));
      await page.evaluate(goWithinPage, `/t/${rival.code}`);
      await page.locator(".control").first().waitFor();
    }

    return async (change = {}, ready = "[data-inviting=true]") => {
      if (!(await isIntact())) await dealAnew();
      await closeDialog(page);
      const { rival, dealt } = seated;
      // A claim that is still being judged would change the table again.
      await rival.until(() => rival.received("shout").length <= rival.claims.length);
      stage(server, rival.code, { ...dealt, ...change });
      await rival.roundTrip();
      await page.locator(ready).first().waitFor();
    };
  }

  test("of the home page and its dialogs", () =>
    tryAll((page) => {
      const home = () => visit(page, () => "/", ".home");
      const linkOfAnother = async () => `/?again=${Math.random()}#guest=${(await newGuest(server, NAMES[1])).token}`;
      return {
        "the home page": { scope: "#app", reach: home },
        "the settings": dialog(page, home, button(page, "Settings")),
        "a private link": { scope: "dialog[open]", reach: () => visit(page, linkOfAnother, "dialog[open]") },
      };
    }));

  test("of the waiting room, ranked play and the replay", () =>
    tryAll(async (page) => {
      const guest = await newGuest(server, NAMES[0]);
      await signIn(page, guest);
      await page.goto(server.url);
      /** It has the most controls of all, so each new table is reached with no new load. */
      async function waitingRoom() {
        const host = await enter(server, "create", "numba", { private: true, seats: 5 }, guest);
        for (const name of NAMES.slice(1, 4)) await enter(server, "joinById", host.code, { name });
        await page.evaluate(goWithinPage, `/t/${host.code}`);
        // The page takes the seat over, and has left the last table by then.
        await host.until(() => host.closeCode);
        await page.locator(".seat-list").waitFor();
      }
      const [winner, loser] = await startTable(server, "numba", 2);
      loser.send("resign");
      await winner.inPhase("over");
      const replayPath = `/m/${winner.state.matchId}`;
      const replay = () =>
        page.url().endsWith(replayPath) ? closeDialog(page) : visit(page, () => replayPath, ".replay-bar");
      return {
        "the waiting room": { scope: "#app", reach: waitingRoom },
        "the ranked page": { scope: "#app", reach: () => visit(page, () => "/ranked", ".button-main") },
        "the drill": { scope: ".veil", reach: () => visit(page, () => "/drill", ".veil .button") },
        "the replay": { scope: ".replay-bar", reach: replay },
        "sharing a replay": dialog(page, replay, button(page, "Share")),
        "the proof": dialog(page, replay, button(page, /verified$/i)),
      };
    }));

  test("of Numba, and of what every table shares", () =>
    tryAll((page) => {
      const show = tableOf(page, "numba");
      const pile = {
        hand: Array(9).fill({ fruit: "apple", count: 1 }),
        table: [{ fruit: "orange", count: 1 }],
        out: false,
      };
      const noHit = () => show({ number: 5, piles: Array(3).fill(pile) });
      async function paused() {
        await noHit();
        await openDialog(page, button(page, "Menu"));
        await button(page, "Pause the match").press("Enter");
        await page.locator(".veil .button").waitFor();
      }
      async function over() {
        await show({ winner: 1, turn: -1 }, ".end-card");
        await page.locator(".veil-end").evaluate((veil) => veil.getAnimations()[0]?.finish());
      }
      return {
        Numba: { scope: ".table", reach: noHit },
        "the rules": dialog(page, noHit, button(page, "Rules")),
        "the menu": dialog(page, noHit, button(page, "Menu")),
        "a pause": { scope: ".veil", reach: paused },
        "the end": { scope: ".veil", reach: over },
      };
    }));

  test("of the notices about a seat", () =>
    tryAll((page) => {
      const change = (code, run) => server.colyseus.getRoomById(code).table.change(run);
      const waitingRoom = () => enter(server, "create", "numba", { private: true });
      async function removed(guest) {
        const host = await waitingRoom();
        await enter(server, "joinById", host.code, {}, guest);
        host.send("remove", { seat: 1 });
        await host.until((state) => state.removed.length > 0);
        return `/t/${host.code}`;
      }
      async function havingRemoved(guest) {
        const host = await enter(server, "create", "numba", { private: true }, guest);
        await enter(server, "joinById", host.code, {}, await newGuest(server, NAMES[1]));
        host.send("remove", { seat: 1 });
        await host.until((state) => state.removed.length > 0);
        return `/t/${host.code}`;
      }
      async function heldUp(guest) {
        const [{ code }, absent] = await startTable(server, "numba", 2, { first: 1 }, [guest]);
        absent.abandon();
        await expect.poll(() => change(code, ({ people }) => people.all[1].isConnected)).toBe(false);
        change(code, ({ people }) => Object.assign(people.all[1], { awaySince: -30_000 }));
        return `/t/${code}`;
      }
      async function stoodIn() {
        await visit(
          page,
          async (guest) => `/t/${(await startTable(server, "numba", 2, { first: 1 }, [guest]))[0].code}`,
          ".control",
        );
        change(page.url().split("/").at(-1), ({ seats }) => seats.at(0).callStandIn());
        await page.locator(".stand-in button").waitFor();
      }
      const letBack = ".seat-news + button";
      return {
        "a removal": { scope: "#app", reach: () => visit(page, removed, ".card [role=alert]") },
        "letting back": { scope: ".card:has(.seat-list)", reach: () => visit(page, havingRemoved, letBack) },
        "calling a stand-in": { scope: ".stand-in", reach: () => visit(page, heldUp, ".stand-in button") },
        "coming back": { scope: ".stand-in", reach: stoodIn },
      };
    }));

  test("of Bananya", () =>
    tryAll((page) => {
      const show = tableOf(page, "bananya");
      const hand = ["baby", "mackerel", "tabby"];
      const at = (step, ready) => show({ step, hands: [hand, hand, hand], litter: ["calico", "daddy"] }, ready);
      const discard = () => at("discard", ".bananya-stack[data-inviting=true]");
      async function preview() {
        await discard();
        await button(page, /^Discard Baby/).press("Enter");
        await page.locator(".bananya-preview").waitFor();
      }
      const picker = (step) => ({ scope: "section:has(> .bananya-tile)", reach: () => at(step, ".bananya-tile") });
      async function pickerAnew(step) {
        await discard();
        await picker(step).reach();
      }
      return {
        "the draw": { scope: ".felt", reach: () => at("draw", ".bananya-pile[data-inviting=true]") },
        "the discard": { scope: "section:has(> .bananya-stack)", reach: discard },
        "the preview": { scope: "div:has(> .bananya-preview)", reach: preview },
        ...Object.fromEntries(
          ["baby", "calico", "pirate", "long-haired", "tabby"].map((step) => [
            step,
            { ...picker(step), reach: () => pickerAnew(step) },
          ]),
        ),
      };
    }));

  test("of Fruit Ninja", () =>
    tryAll((page) => {
      const show = tableOf(page, "fruit-ninja");
      const stashes = [["steal", "ignore", "again"], ["5 lemon"], ["1 apple"]];
      const at = (change, ready) => show(ninjaState({ deck: Array(20).fill("red bomb"), stashes, ...change }), ready);
      const cut = () => at({}, ".ninja-slider ~ .ninja-button > img");
      return {
        "the cut": { scope: ".felt", reach: cut },
        "the stop": {
          scope: ".felt",
          reach: () => at({ bounty: ["5 lemon"] }, "[aria-keyshortcuts=S][aria-disabled=false]"),
        },
        "the halves": {
          scope: ".felt",
          reach: () => at({ step: "take", held: 10 }, ".ninja-offer[data-yours=true]"),
        },
        "the bomb": { scope: ".felt", reach: () => at({ step: "bomb", held: 10 }, ".ninja-answer") },
        "the steal": dialog(page, cut, button(page, "Steal a fruit card")),
        "the odds": dialog(page, cut, page.locator(".ninja-odds-button")),
      };
    }));
});
