// Messages through the stock SDK: legal moves that carry a match along, among well-formed and spoiled messages.
import fc from "fast-check";
import { expect } from "vitest";
import { en } from "../../client/text/en/refusals.ts";
import { findGame, GAMES } from "../../shared/games/index.ts";
import { REASONS as COMMON_REASONS } from "../../shared/reasons.ts";
import { CLOSE_CODES } from "../../shared/table.ts";
import { enter, SHORT_GAME, startTable } from "../support/players.ts";
import { newGuest } from "../support/server.ts";
import { junk, magicWord, mutate, mutations, number, toJson } from "./junk.ts";
import { message, valid } from "./valid.ts";

const REASONS = { ...COMMON_REASONS };
for (const { id } of GAMES) Object.assign(REASONS, (await import(`../../shared/games/${id}/reasons.ts`)).REASONS);
/** A bad `rename` has an HTTP error's code as its reason. */
const NAME_PROBLEMS = Object.fromEntries(Object.entries(en.codes).filter(([code]) => code.startsWith("name-")));

const TOO_LARGE = 1009;

async function privateTable(server, game, guests, options) {
  const table = { private: true, seats: 3, bots: 1, ...SHORT_GAME[game.id], ...options };
  const host = await enter(server, "create", game.id, table, guests[0]);
  return [host, await enter(server, "joinById", host.code, {}, guests[1])];
}

const dealt = (server, game, guests, bots = 0) =>
  startTable(server, game.id, 2, { bots, ...SHORT_GAME[game.id] }, guests);

async function after(type, seating) {
  const players = await seating;
  players[0].send(type);
  return players;
}

/** How to seat two guests at a table in each phase. */
const SEATINGS = {
  waiting: (server, game, guests) => privateTable(server, game, guests, { pace: "instant" }),
  starting: (server, game, guests) => after("start", privateTable(server, game, guests, { pace: "fast" })),
  playing: (server, game, guests) => dealt(server, game, guests, 1),
  paused: (server, game, guests) => after("pause", dealt(server, game, guests)),
  over: (server, game, guests) => after("resign", dealt(server, game, guests)),
};
export const PHASES = Object.keys(SEATINGS);

export async function twoGuests(server) {
  return Promise.all([newGuest(server, "Mina"), newGuest(server, "Theo")]);
}

export async function seatIn(phase, server, game, guests) {
  const players = await SEATINGS[phase](server, game, guests);
  await Promise.all(players.map((player) => player.inPhase(phase)));
  return players;
}

export function steps(game, count) {
  const unknown = fc.record({ type: fc.oneof(magicWord, fc.constant("*"), number), payload: junk });
  const step = fc.record({
    sender: fc.constantFrom(0, 0, 1, 1, 2),
    /** A number chooses one of the legal moves of the player on turn. */
    say: fc.oneof({ weight: 4, arbitrary: fc.nat() }, { weight: 5, arbitrary: message(game) }, unknown),
    /** For when no move is legal. */
    anyMove: valid(game.moveSchema),
    versionsAhead: fc.constantFrom(0, 0, 0, 0, 0, -1, -2, 1),
    mutations,
  });
  return fc.array(step, { minLength: count, maxLength: count });
}

const BACK_TO_PLAY = { paused: "resume", over: "rematch" };

function choose(clients, { sender, say, anyMove }, isMeantToPlay) {
  const chosen = clients[sender % clients.length];
  if (typeof say !== "number") return { client: chosen, ...say };
  const wayBack = BACK_TO_PLAY[chosen.state.phase];
  if (isMeantToPlay && wayBack) return { client: chosen, type: wayBack };
  const client = clients.find(({ seat, state }) => seat === state.turn) ?? clients[0];
  const moves = client.state.dealt ? findGame(client.room.name).legalMoves(client.view) : [];
  return { client, type: "move", payload: { version: 0, ...(moves[say % moves.length] ?? anyMove) } };
}

/** Resolves once the server has dealt with the message, or has closed the socket over it. */
export async function deliver(client, type, payload) {
  client.send(type, payload);
  let stop;
  const closed = new Promise((resolve) => {
    stop = client.onChange(() => client.closeCode && resolve());
  });
  await Promise.race([client.roundTrip(), closed]).finally(stop);
}

/** Two guests and a watcher say their steps. Whoever is thrown out for a limit must get their place back. */
export async function converse(target, players, guests, script) {
  const { server } = target;
  const { code } = players[0];
  const join = (index) => enter(server, "joinById", code, { watch: !guests[index] }, guests[index]);
  const clients = [...players, await join(2)];
  const isMeantToPlay = players[0].state.phase === "playing";
  const transcript = [];
  for (const step of script) {
    const present = clients.filter(({ closeCode }) => !closeCode);
    const { client, type, payload } = choose(present, step, isMeantToPlay);
    const { version, phase, board } = client.state;
    const timely = payload?.version === undefined ? payload : { ...payload, version: version + step.versionsAhead };
    const sent = mutate(timely, step.mutations);
    transcript.push(`seat ${client.seat}, ${phase} ${board.step ?? ""}: ${type} ${toJson(sent).slice(0, 200)}`);
    await deliver(client, type, sent);

    const story = transcript.join("\n");
    target.expectNoComplaint(story);
    for (const { reason } of client.received("refused"))
      expect(REASONS[reason] ?? NAME_PROBLEMS[reason], story).toBeDefined();
    if (client.closeCode === TOO_LARGE || client.closeCode === CLOSE_CODES.tooManyMessages) {
      const index = clients.indexOf(client);
      if (!guests[index]) continue;
      // No seat is kept for a player who has resigned.
      if (client.state.seats[client.seat].bot) break;
      clients[index] = await join(index);
      expect(clients[index].state.seats[clients[index].seat].playerId, story).toBe(guests[index].id);
    } else {
      expect([undefined, CLOSE_CODES.removed], story).toContain(client.closeCode);
    }
  }
  return clients;
}
