// Real pages at a Numba table. An SDK client at the same table tells when to press their keys.
import { setTimeout as sleep } from "node:timers/promises";
import { TIMINGS } from "../../../server/match/pace.ts";
import { median } from "../../../shared/lists.ts";
import { createRandom } from "../../../shared/random.ts";
import { enter } from "../../support/players.ts";
import { newGuest } from "../../support/server.ts";
import { spread } from "./figures.ts";
import { isHit, nextClaimOf } from "./races.ts";
import { openPage, SLOWED } from "./timed-pages.ts";

/** A narrow range, so that most races are close. */
const REACTION_MS = { least: 400, range: 150 };
const BETWEEN_FLIPS_MS = TIMINGS.fast.showMs;
const AFTER_WIN_MS = 1000;
const random = createRandom("fairness", "pages");

/** Flips until a hit shows, and resolves with the date of that flip. `flip(seat)` may be too early for a slow page. */
export async function flipToHit(observer, flip) {
  for (;;) {
    const { version, turn, board } = observer.state;
    if (board.piles.some(({ hand }) => hand < 2)) return undefined;
    const date = Date.now();
    const flipped = flip(turn);
    await observer.until((state) => state.version > version, 2000).catch(() => {});
    if (isHit(observer)) return date;
    await Promise.all([flipped, sleep(BETWEEN_FLIPS_MS)]);
  }
}

/** Presses a scripted time after the hit can be expected on that page's screen, and resolves with its claim. */
export async function pressAtHit(observer, device, seat) {
  const drawMs = device.presses.length > 0 ? median(device.presses.map((press) => press.drawMs)) : 200;
  await sleep(drawMs + REACTION_MS.least + REACTION_MS.range * random.fraction());
  // A page alone hears that its claim was refused.
  const judged = nextClaimOf(observer, seat, 3000).catch(() => undefined);
  const [claim] = await Promise.all([judged, device.page.keyboard.press("Space")]);
  return claim;
}

export async function notePress(device, flippedAt, claim) {
  const press = { ...(await device.lastPress(flippedAt)), creditedMs: claim?.reactionMs ?? Number.POSITIVE_INFINITY };
  device.presses.push(press);
  return press;
}

export function printDelays({ presses }) {
  console.log(`  from patch to screen       ${spread(presses.map(({ drawMs }) => drawMs))}`);
  console.log(`  from press to socket       ${spread(presses.map(({ sendMs }) => sendMs))}`);
  console.log(`  charged beyond the press   ${spread(presses.map((press) => press.creditedMs - press.reactionMs))}`);
}

/** Races between a page at full speed, in seat 0, and a slowed one. */
export async function gatherPageRaces(server, wanted) {
  const guests = [await newGuest(server, "Mina"), await newGuest(server, "Theo")];
  const devices = [await openPage(guests[0], 1), await openPage(guests[1], SLOWED)];
  const contests = [];
  while (contests.length < wanted) {
    const options = { private: true, seats: 2, pace: "instant", turnSeconds: 0, number: 3 };
    const { code } = await enter(server, "create", "numba", options, guests[0]);
    const watcher = await enter(server, "joinById", code, { watch: true });
    for (const device of devices) await device.visit(`${server.url}/t/${code}`);
    await devices[0].page.locator(".waiting .button-main").press("Enter");
    await Promise.all(devices.map(({ page }) => page.locator("canvas").waitFor()));
    await sleep(2 * AFTER_WIN_MS);
    while (contests.length < wanted) {
      const flippedAt = await flipToHit(watcher, (seat) => devices[seat].page.keyboard.press("f"));
      if (!flippedAt) break;
      const claims = await Promise.all(devices.map((device, seat) => pressAtHit(watcher, device, seat)));
      const [presses] = await Promise.all([
        Promise.all(devices.map((device, seat) => notePress(device, flippedAt, claims[seat]))),
        sleep(AFTER_WIN_MS),
      ]);
      contests.push({ presses, winner: claims.findIndex((claim) => claim?.outcome === "won") });
    }
  }
  await Promise.all(devices.map((device) => device.close()));
  return { contests, devices };
}
