import { enter } from "./players.ts";

export function queue(server, guest) {
  return enter(server, "joinOrCreate", "ranked", {}, guest);
}

export async function matchedCode(queued) {
  return (await queued.until(() => queued.received("matched")[0])).code;
}

/** Queues both guests, and resolves with the code of their duel. */
export async function pairUp(server, guests) {
  const queued = [await queue(server, guests[0]), await queue(server, guests[1])];
  const [code] = await Promise.all(queued.map(matchedCode));
  return code;
}

/** Seats both guests at their duel, and waits for the deal. The players come back in the order of the guests. */
export async function duel(server, guests, pairing = pairUp(server, guests)) {
  const code = await pairing;
  const players = await Promise.all(guests.map((guest) => enter(server, "joinById", code, {}, guest)));
  await Promise.all(players.map((player) => player.inPhase("playing")));
  return players;
}

/** The same on a server in this process, for a test that has no use for the countdown's three seconds. */
export async function duelAtOnce(server, guests) {
  const code = await pairUp(server, guests);
  const players = await Promise.all(guests.map((guest) => enter(server, "joinById", code, {}, guest)));
  await skipCountdown(server, players);
  return players;
}

/** Waits for the countdown to a deal, ends it, and waits for the deal. */
export async function skipCountdown(server, players) {
  const [player] = players;
  await player.until(({ phase }) => phase === "starting" || phase === "playing");
  server.colyseus.getRoomById(player.code).table.change((table) => {
    if (Number.isFinite(table.countdownEndsAt)) table.countdownEndsAt = 0;
  });
  await Promise.all(players.map((each) => each.inPhase("playing")));
}

/** Ends a duel's wait for its players at once. The wait itself is tested on a simulated clock. */
export function callOff(server, code) {
  server.colyseus.getRoomById(code).table.change(({ mode }) => {
    mode.openedAt -= 15_000;
  });
}
