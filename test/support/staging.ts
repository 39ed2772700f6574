import { isOver } from "../../shared/match.ts";
import { signIn, withoutSalt } from "./browser.ts";
import { enter, NAMES } from "./players.ts";
import { newGuest } from "./server.ts";

/**
 * Opens a private table for a new guest, who has seat 0 and the first turn. SDK players with the names in `rivals`
 * come next, and then any `bots` among the options. `secret` decides the deal.
 */
export async function layTable(server, game, { name = NAMES[0], rivals = [], secret, ...options } = {}) {
  const guest = await newGuest(server, name);
  if (secret) server.secrets.push(secret);
  const seats = 1 + rivals.length + (options.bots ?? 0);
  const wanted = { private: true, seats, botLevel: "easy", pace: "instant", turnSeconds: 0, first: 0, ...options };
  const { code } = await enter(server, "create", game, wanted, guest);
  const players = [];
  for (const rival of rivals) players.push(await enter(server, "joinById", code, { name: rival }));
  return { guest, code, rivals: players };
}

/** Seats a page as the guest of such a table, and starts the game. */
export async function sitDown(server, page, game, options = {}) {
  const { guest, code, rivals } = await layTable(server, game, options);
  await signIn(page, guest);
  await withoutSalt(page);
  await page.goto(`${server.url}/t/${code}`);
  await page.locator(".waiting .button-main").press("Enter");
  await page.locator("canvas").waitFor();
  await page.locator("[data-inviting=true]").first().waitFor();
  return { code, rivals };
}

/** Changes the state of a match in play, and shows it to everyone as a new version. */
export function stage(server, code, change) {
  const room = server.colyseus.getRoomById(code);
  const { play } = room.table.view;
  play.match = { ...play.match, state: { ...play.match.state, ...change } };
  play.firstVersion += 2;
  play.step.continueAt(play.version, play.match.state);
  if (isOver(play.match)) play.pause();
  else play.run();
  room.table.audience.sync();
}
