// An unmodified page on a slowed phone plays rated duels on a real server, which reviews its claims after each.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { DATABASE_FILE } from "../../../server/platform/db/store.ts";
import { EDGE_MS, ENOUGH_REPORTS } from "../../../server/ranked/fair-play.ts";
import { range } from "../../../shared/lists.ts";
import { RATED_GAMES_PER_PAIR_PER_DAY } from "../../../shared/ranked.ts";
import { enter } from "../../support/players.ts";
import { pairUp } from "../../support/ranked.ts";
import { api, newGuest } from "../../support/server.ts";
import { flipToHit, notePress, pressAtHit, printDelays } from "./page-races.ts";
import { newFolder, startNyumba } from "./probed-server.ts";
import { openPage, SLOWED } from "./timed-pages.ts";

/** Twenty duels then fill the review's 40 claims. */
const HITS_PER_DUEL = 2;
/** A flip is held for the pace, and the patch before it must not be taken for its own. */
const AFTER_WIN_MS = 1000;

async function playDuel(device, rival) {
  await rival.inPhase("playing");
  await sleep(AFTER_WIN_MS);
  const flip = (seat) => (seat === rival.seat ? rival.move({ type: "flip" }) : device.page.keyboard.press("f"));
  for (const _ of range(HITS_PER_DUEL)) {
    const flippedAt = await flipToHit(rival, flip);
    if (!flippedAt) break;
    const claim = await pressAtHit(rival, device, 1 - rival.seat);
    await Promise.all([notePress(device, flippedAt, claim), sleep(AFTER_WIN_MS)]);
  }
  rival.send("resign");
  await rival.inPhase("over");
}

export async function playSlowDuels(duels) {
  const dataDir = newFolder();
  const server = await startNyumba({ DATA_DIR: dataDir });
  const guest = await newGuest(server, "Mina");
  const device = await openPage(guest, SLOWED);
  try {
    let rival;
    for (const duel of range(duels)) {
      if (duel % RATED_GAMES_PER_PAIR_PER_DAY === 0) {
        const other = await newGuest(server, "Theo");
        const code = await pairUp(server, [guest, other]);
        rival = await enter(server, "joinById", code, {}, other);
        await device.visit(`${server.url}/t/${code}`);
      } else {
        rival.send("rematch");
        await device.page.getByRole("button", { name: /rematch/i }).press("Enter");
      }
      await playDuel(device, rival);
    }
    const { games, flag } = (await api(server, "GET", `/api/players/${guest.id}`, guest)).body;
    const slacksMs = new DatabaseSync(join(dataDir, DATABASE_FILE), { readOnly: true })
      .prepare("select slack_ms from claims where ranked_player_id = ? and timed = 1")
      .all(guest.id)
      .map((row) => row.slack_ms);
    console.log(`${games} rated duels by an honest page, slowed ${SLOWED} times`);
    const caveat = slacksMs.length < ENOUGH_REPORTS ? `a flag takes ${ENOUGH_REPORTS} claims` : "target: none";
    console.log(`  flag                       ${flag?.reason ?? "none"} (${caveat})`);
    console.log(`  claims reviewed            ${slacksMs.length}, with at least ${Math.min(...slacksMs)} ms of slack`);
    console.log(`  at the edge                ${slacksMs.filter((slackMs) => slackMs <= EDGE_MS).length}`);
    printDelays(device);
  } finally {
    await device.close();
    await server.kill("SIGKILL");
  }
}
