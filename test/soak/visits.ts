// What people do at the server. Each visit is one party's, from its first request to its last move.
import { findGame } from "../../shared/games/index.ts";
import { range } from "../../shared/lists.ts";
import { RANKED_ROOM } from "../../shared/ranked.ts";
import { SHORT_GAME } from "../support/players.ts";
import { matchedCode } from "../support/ranked.ts";

/** Enough for most matches at instant pace to be played out. Those that go on are resigned. */
const LONG_MATCH_ACTIONS = 400;

function instant(game, seats, bots) {
  return { private: true, pace: "instant", seats, bots, ...SHORT_GAME[game] };
}

const allIn = (phase, players) => Promise.all(players.map((player) => player.inPhase(phase, 60_000)));
const allDealt = (players) => Promise.all(players.map((player) => player.until(({ dealt }) => dealt)));

async function seatFriends(party, game, count, bots) {
  const host = await party.sit("create", game, instant(game, count + bots, bots), await party.newGuest());
  const players = [host];
  while (players.length < count) players.push(await party.sit("joinById", host.code, {}, await party.newGuest()));
  return players;
}

async function finish(party, players) {
  for (const player of players.filter(({ state }) => state.phase !== "over")) {
    // At a larger table a bot takes over, and the last resignation leaves only bots.
    player.send("resign");
    party.count("resignations");
    if (player.state.seats.length === 2) break;
  }
  await allIn("over", players);
}

async function rematch(party, players) {
  const { matchId } = players[0].state;
  for (const player of players) player.send("rematch");
  await Promise.all(players.map((player) => player.until((state) => state.dealt && state.matchId !== matchId)));
  party.count("rematches");
}

async function drop(party, players) {
  const index = party.random.below(players.length);
  players[index] = await (party.random.below(2) === 0 ? party.reconnect(players[index]) : party.rejoin(players[index]));
}

async function friends(party, game) {
  const { random } = party;
  const count = 1 + random.below(3);
  const players = await seatFriends(party, game, count, count === 1 ? 1 + random.below(3) : random.below(2));
  for (const player of players) player.send("salt", { value: random.below(2 ** 32).toString(16) });
  players[0].send("start");
  await allDealt(players);
  for (const round of range(1 + random.below(3))) {
    if (round > 0) await rematch(party, players);
    const watcher = await party.enter("joinById", players[0].code, { watch: true });
    await party.playOn(players[0], 20);
    await drop(party, players);
    if (random.below(3) === 0) await party.reconnect(watcher);
    players.at(-1).send("emote", { id: "nice" });
    await party.playOn(players[0], LONG_MATCH_ACTIONS);
    await finish(party, players);
  }
  const [{ guest, state }] = players;
  await party.request("GET", `/api/matches/${state.matchId}`);
  await party.request("GET", `/api/players/${guest.id}`, guest);
}

async function walkOut(party, game) {
  const players = await seatFriends(party, game, 2, 1);
  const [host, friend] = players;
  if (party.random.below(4) > 0) {
    host.send("start");
    await allDealt(players);
    await party.playOn(host, 30);
  }
  const partingShots = [
    () => host.send("pause"),
    () => host.send("remove", { seat: 1 }),
    () => party.request("DELETE", "/api/me", friend.guest),
    // A place is promised, and nobody comes for it.
    () => party.request("POST", `/matchmake/joinById/${host.code}`, {}, { watch: true }),
  ];
  await party.random.pick(partingShots)();
  for (const player of players) player.abandon();
  party.count("abandoned tables");
}

async function quickMatch(party, game) {
  await party.request("GET", "/api/tables");
  const players = [];
  for (const _ of range(1 + party.random.below(findGame(game).maxSeats))) {
    const guest = party.random.below(2) === 0 ? await party.newGuest() : undefined;
    players.push(await party.sit("joinOrCreate", game, {}, guest));
  }
  for (const player of players) player.send("start");
  await allDealt(players);
  await party.reconnect(party.random.pick(players));
  await party.playOn(players[0], 4);
  party.count("quick matches");
}

/** One party at a time, or two would be paired with each other. */
export async function duel(party) {
  const guests = [await party.newGuest(), await party.newGuest()];
  const queued = await Promise.all(guests.map((guest) => party.enter("joinOrCreate", RANKED_ROOM, {}, guest)));
  const players = await Promise.all(
    queued.map(async (waiting) => party.sit("joinById", await matchedCode(waiting), {}, waiting.guest)),
  );
  await allIn("playing", players);
  await party.playOn(players[0], 6);
  if (party.random.below(2) === 0) await drop(party, players);
  await finish(party, players);
  if (party.random.below(3) === 0) await rematch(party, players);
  await party.request("GET", "/api/leaderboard");
  party.count("ranked duels");
}

/** Each has a share of the server to itself, so that the slow ones do not crowd out the quick. */
export function visitsAt(game) {
  return [friends, friends, walkOut, quickMatch].map((visit) => (party) => visit(party, game));
}
