// Seeded evenings at a simulated table, in which anyone does anything at any time.
import { expect, onTestFinished, test, vi } from "vitest";
import { Lease } from "../../../server/platform/db/lease.ts";
import { loadTable } from "../../../server/table/load-table.ts";
import { restoreSeating } from "../../../server/table/stored-seats.ts";
import { CATALOG } from "../../../shared/games/index.ts";
import { numba } from "../../../shared/games/numba/index.ts";
import { range } from "../../../shared/lists.ts";
import { createRandom } from "../../../shared/random.ts";
import { simulatedTable } from "../../support/simulated-table.ts";

const PLAYERS = 6;
const STEPS = 400;
const SHORT_RACE = { game: "numba", hitsToWin: 3, evenUp: true };

/** The id of each match's winner, as its record has it. Null for a bot. */
async function storedWinners(db) {
  const winners = (table) =>
    db
      .selectFrom("matches")
      .innerJoin(table, (join) => join.onRef("match_id", "=", "id").onRef("seat", "=", "winner"))
      .select("player_id")
      .where("left_at", "is", null);
  return (await winners("match_seats").unionAll(winners("takeovers")).execute()).map((row) => row.player_id);
}

/** What a server that was killed just now would find. */
async function checkStorage(db, guestIds) {
  if ((await db.selectFrom("tables").select("status").executeTakeFirst()).status === "closed") return;
  const { people } = restoreSeating(await loadTable(db, "TABLE", CATALOG));
  const winners = await storedWinners(db);
  const winsOf = (id) => [...people.all, ...people.former].find(({ playerId }) => playerId === id)?.wins ?? 0;
  expect(guestIds.map(winsOf)).toEqual(guestIds.map((id) => winners.filter((winner) => winner === id).length));
  const leavers = db.selectFrom("match_seats").select("name").where("left_at", "is not", null);
  expect(await leavers.where("bot", "=", 1).execute()).toEqual([]);
}

async function checkTable({ table, store }, deletedNames) {
  const { seats, people, game, play, result, dealer, takeovers } = table;
  const ids = people.all.flatMap(({ playerId }) => playerId || []);
  expect(ids).toEqual([...new Set(ids)]);
  expect(new Set(seats.all.map(({ occupant }) => occupant)).size).toBe(seats.all.length);
  expect(seats.all.length).toBeLessThanOrEqual(game.maxSeats);
  expect(table.setup.seats.filter(({ name }) => deletedNames.includes(name))).toEqual([]);
  if (!play || result) return;

  // Whoever holds cards is the one to whom the record credits them.
  const playing = seats.all.map(({ status, occupant }) => (status === "player" ? occupant.playerId : undefined));
  const credited = takeovers.all.filter(({ left }) => !left);
  const rows = store.db.selectFrom("match_seats").select(["seat", "player_id as playerId"]);
  const dealt = await rows.where("match_id", "=", dealer.matchId).execute();
  expect(playing).toHaveLength(dealt.length);
  for (const [seat, id] of playing.entries())
    if (id) expect([...credited, ...dealt].find((each) => each.seat === seat).playerId).toBe(id);
}

async function playEvening(kind, seed) {
  const random = createRandom(`${kind} ${seed}`, "evening");
  const sim = await simulatedTable(numba, { kind, players: 3, seats: 4, bots: 1, hitsToWin: 3, evenUp: true });
  const guestIds = range(PLAYERS).map((player) => `id${player}`);
  const deletedNames = [];
  const faults = [];

  const { commit } = Lease.prototype;
  const spy = vi.spyOn(Lease.prototype, "commit").mockImplementation(async function (write) {
    await commit.call(this, write);
    await checkStorage(sim.store.db, [...guestIds]).catch((error) => faults.push(error));
  });
  onTestFinished(() => spy.mockRestore());

  const nameOf = (player) => `Guest ${guestIds[player]}`;
  const join = (player, more) => sim.join(player, { playerId: guestIds[player], name: nameOf(player), ...more });
  const anySeat = () => random.below(5);
  const byHost = (type, payload) => sim.send(sim.table.people.host?.sessionId ?? 0, type, payload);
  const versioned = (player, type, fields) => sim.send(player, type, { version: sim.table.version, ...fields });
  async function restart() {
    await sim.restart();
    for (const player of random.shuffle(range(PLAYERS))) if (random.below(4) > 0) await join(player, { next: true });
  }
  async function deleteGuest(player) {
    const id = guestIds[player];
    deletedNames.push(nameOf(player));
    guestIds[player] = `id${PLAYERS + deletedNames.length}`;
    await sim.change(({ removals }) => removals.forget(id));
  }
  async function endMatch() {
    await sim.wait(3001, () => sim.table.phase === "playing");
    const { phase, play } = sim.table;
    if (phase === "playing" && play.latest === play.match) await sim.change(() => play.stopForTime());
  }
  const steps = [
    (player) => join(player, { next: true }),
    (player) => join(player, { takeBotSeat: true, next: random.pick([true, false]) }),
    (player) => random.pick([sim.drop, sim.leave])(player),
    (player) => sim.send(player, random.pick(["rematch", "resign", "skip", "hold", "back"])),
    (player) => sim.send(player, "sitOut", { out: random.below(4) > 0 }),
    (player) => sim.send(player, "standIn", { seat: anySeat() }),
    (player) => versioned(player, random.pick(["claim", "painted"])),
    (player) => versioned(player, "move", { type: "flip" }),
    () => byHost("start"),
    () => byHost(random.pick(["start", "gather", "pause", "resume", "resume"])),
    () => byHost("handicap", { seat: anySeat(), delayMs: random.below(3001) }),
    () =>
      byHost(
        ...random.pick([
          ["remove", { seat: anySeat() }],
          ["removeFromBench", { index: 0 }],
        ]),
      ),
    () => byHost("letBack", { playerId: random.pick([...sim.table.removals.keptOut, {}]).playerId }),
    () =>
      byHost(
        "configure",
        random.pick([{ seats: 2 + random.below(4) }, { bots: random.below(3) }, { first: anySeat() }]),
      ),
    async () => {
      const before = sim.table.game;
      await byHost("configure", random.pick([SHORT_RACE, { game: "bananya" }, { game: "fruit-ninja" }]));
      if (sim.table.game !== before) await restart();
    },
    (player) => random.pick([restart, restart, deleteGuest])(player),
    () => sim.wait(random.pick([500, 3001, 3001, 16_000])),
    endMatch,
  ];

  for (let step = 0; step < STEPS && !sim.table.isClosed; step++) {
    const { version } = sim.table;
    await random.pick(steps)(random.below(PLAYERS));
    if (faults.length > 0) throw faults[0];
    expect(sim.table.version).toBeGreaterThanOrEqual(version);
    await checkTable(sim, deletedNames);
  }
  return sim;
}

test.each(["created", "quick"])(
  "at a %s table, a kill after any write would lose no table and no win",
  async (kind) => {
    const sim = await playEvening(kind, 0);
    expect(await storedWinners(sim.store.db)).not.toEqual([]);
  },
);
