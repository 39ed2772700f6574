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

/** Ends a duel's wait for its players at once. The wait itself is tested on a simulated clock. */
export function callOff(server, code) {
  server.colyseus.getRoomById(code).table.change(({ mode }) => {
    mode.openedAt -= 15_000;
  });
}
