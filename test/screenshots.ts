// Makes the README's pictures: each game at a real table, some moves in, on a desktop and on a phone.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { startServer } from "../server/app/server.ts";
import { readSettings } from "../server/platform/settings.ts";
import { findGame } from "../shared/games/index.ts";
import { createRandom } from "../shared/random.ts";
import { CLIENT_DIR } from "./support/paths.ts";
import { leaveAll, NAMES, startTable } from "./support/players.ts";
import { PROGRAMS, provideProgram } from "./support/programs.ts";

const FOLDER = "docs/images";
const FACES = ["tabby", "calico", "daddy", "pirate"];
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 800 }, isMobile: true, hasTouch: true };

/** When each game looks its best, on the viewer's turn. */
const MOMENTS = {
  numba: ({ piles }) => piles.every(({ table }) => table >= 2),
  bananya: ({ step, litter }) => step === "draw" && litter.length >= 5,
  "fruit-ninja": ({ step, bounty, stashes }) =>
    step === "take" && bounty.length >= 2 && stashes.some(({ cards }) => cards.length >= 3),
};

const dataDir = mkdtempSync(join(tmpdir(), "nyumba-"));
const settings = readSettings({ port: 0, host: "127.0.0.1", "data-dir": dataDir, "log-level": "error" }, {});
const running = await startServer(settings, { clientDir: CLIENT_DIR, newSecret: () => "5a".repeat(32) });
const server = { url: `http://127.0.0.1:${running.port}` };
const browser = await chromium.launch({
  executablePath: provideProgram(PROGRAMS.chromium),
  args: ["--disable-3d-apis"],
});

async function newGuest(name, face) {
  return (await fetch(`${server.url}/api/guests`, { method: "POST", body: JSON.stringify({ name, face }) })).json();
}

async function playUntilItsMoment(game, players) {
  const bots = players.map(({ seat }) => game.createBot("normal", createRandom("pictures", `${seat}`)));
  const [viewer] = players;
  while (viewer.state.turn !== 0 || !MOMENTS[game.id](viewer.state.board)) {
    const { turn, version } = viewer.state;
    players[turn].move(bots[turn].chooseMove(players[turn].view));
    await Promise.all(players.map((player) => player.until((state) => state.version > version)));
  }
}

mkdirSync(FOLDER, { recursive: true });
for (const id of Object.keys(MOMENTS)) {
  const guests = await Promise.all(FACES.map((face, seat) => newGuest(NAMES[seat], face)));
  const players = await startTable(server, id, guests.length, {}, guests);
  await playUntilItsMoment(findGame(id), players);
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    const page = await browser.newPage({ ...device, locale: "en" });
    await page.addInitScript((guest) => localStorage.setItem("nyumba.guest", guest), JSON.stringify(guests[0]));
    await page.goto(`${server.url}/t/${players[0].code}`);
    await page.waitForFunction(() => document.querySelector("canvas")?.width > 1 && document.querySelector(".plate"));
    await page.waitForLoadState("networkidle");
    await page.screenshot({ path: `${FOLDER}/${id}-${name}.jpg`, quality: 85, animations: "disabled" });
  }
}

await browser.close();
await running.stop();
await leaveAll();
rmSync(dataDir, { recursive: true });
process.exit();
