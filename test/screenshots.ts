// Makes the README's pictures: each game at a real table, some moves in, on a desktop, and Numba on a phone.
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

async function pictureOf(page, options = {}) {
  await page.waitForFunction(() => document.querySelector("canvas")?.width > 1 && document.querySelector(".plate"));
  await page.waitForLoadState("networkidle");
  return page.screenshot({ ...options, animations: "disabled" });
}

mkdirSync(FOLDER, { recursive: true });
for (const id of Object.keys(MOMENTS)) {
  const guests = await Promise.all(FACES.map((face, seat) => newGuest(NAMES[seat], face)));
  const players = await startTable(server, id, guests.length, {}, guests);
  await playUntilItsMoment(findGame(id), players);
  for (const [name, device] of Object.entries({ desktop: DESKTOP, ...(id === "numba" && { phone: PHONE }) })) {
    const page = await browser.newPage({ ...device, locale: "en" });
    await page.addInitScript((guest) => localStorage.setItem("nyumba.guest", guest), JSON.stringify(guests[0]));
    await page.goto(`${server.url}/t/${players[0].code}`);
    await pictureOf(page, { path: `${FOLDER}/${id}-${name}.jpg`, quality: 85 });
  }
}

// Game night: the TV, and a tablet that two share, in one picture.
const family = await Promise.all(FACES.slice(0, 3).map((face, seat) => newGuest(NAMES[seat], face)));
const racers = await startTable(server, "numba", family.length, { hitsToWin: 5 }, family);
await playUntilItsMoment(findGame("numba"), racers);
racers[0].send("handicap", { seat: 0, delayMs: 800 });
const { code } = racers[0];
const tv = await browser.newPage({ viewport: { width: 1920, height: 1080 }, locale: "en" });
await tv.goto(`http://localhost:${running.port}/t/${code}/screen`);
const tablet = await browser.newPage({ ...PHONE, viewport: { width: 768, height: 1024 }, locale: "en" });
await tablet.addInitScript(
  (stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(`nyumba.${key}`, JSON.stringify(value));
  },
  {
    guest: family[0],
    companions: [family[1]],
    parties: [{ code, guestId: family[0].id, companionIds: [family[1].id] }],
  },
);
await tablet.goto(`${server.url}/t/${code}`);
const sheet = await browser.newPage({ viewport: { width: 1400, height: 560 } });
const pictures = [];
for (const page of [tv, tablet]) pictures.push((await pictureOf(page)).toString("base64"));
await sheet.setContent(`<body style="display: flex; justify-content: space-evenly; margin: 24px 0; background: #21153f">
  ${pictures.map((picture) => `<img src="data:image/png;base64,${picture}" style="height: 496px; border: 8px solid #000; border-radius: 18px">`).join("")}`);
await sheet.screenshot({ path: `${FOLDER}/game-night.jpg`, quality: 85 });

await browser.close();
await running.stop();
await leaveAll();
rmSync(dataDir, { recursive: true });
process.exit();
