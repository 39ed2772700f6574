// What people do at the server. Each visit is one party's, from its first request to its last move.
import { DAILY_ROOM } from "../../shared/daily.ts";
import { findGame, GAMES } from "../../shared/games/index.ts";
import { LADDER } from "../../shared/ladder.ts";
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
  if (count === 1) return;
  const rival = players[1].guest;
  await party.request("POST", "/api/reports", rival, { playerId: guest.id, reason: "spoiling" });
  await party.request("PUT", `/api/me/blocks/${guest.id}`, rival);
  await party.request("GET", "/api/me/data", rival);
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

export async function tournament(party) {
  const { random } = party;
  const game = random.pick(GAMES).id;
  const teacher = await party.newGuest();
  const options = { pace: "instant", ...SHORT_GAME[game] };
  const { code } = await party.request("POST", "/api/tournaments", teacher, {
    name: "Cup",
    game,
    seconds: 600,
    options,
  });
  const organiser = await party.enter("joinById", code, { watch: true }, teacher);
  const entrants = [];
  for (const _ of range(4)) entrants.push(await party.enter("joinById", code, {}, await party.newGuest()));
  for (const entrant of entrants) entrant.send("ready");
  organiser.send("start");
  const sitDown = async (entrant) => party.sit("joinById", await matchedCode(entrant), {}, entrant.guest);
  const players = await Promise.all(entrants.map(sitDown));
  await allDealt(players);
  await party.playOn(players[0], LONG_MATCH_ACTIONS);
  await party.enter("joinById", code, {}, random.pick(entrants).guest);
  if (random.below(2) === 0) organiser.send("remove", { playerId: entrants[1].guest.id });
  else await party.request("DELETE", "/api/me", entrants[1].guest);
  organiser.send("finish", { now: true });
  await organiser.inPhase("over", 60_000);
  await party.request("GET", `/api/tournaments/${code}`, teacher);
  party.count("tournaments");
}

/** A run is left part of the way through, and taken up again on another page. */
export async function dailyRace(party) {
  const guest = await party.newGuest();
  for (const _ of range(2)) {
    const runner = await party.enter("joinOrCreate", DAILY_ROOM, {}, guest);
    await runner.inPhase("playing");
    await party.playOn(runner, 4);
    runner.claim();
    await runner.roundTrip();
  }
  await party.request("GET", "/api/daily", guest);
  party.count("daily runs");
}

export async function ladder(party) {
  const climber = await party.sit("create", LADDER, { rung: 1 + party.random.below(30) }, await party.newGuest());
  await climber.inPhase("playing");
  await party.playOn(climber, 6);
  await finish(party, [climber]);
  party.count("rungs");
}

/** Each has a share of the server to itself, so that the slow ones do not crowd out the quick. */
export function visitsAt(game) {
  return [friends, friends, walkOut, quickMatch].map((visit) => (party) => visit(party, game));
}
