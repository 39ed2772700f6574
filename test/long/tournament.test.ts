import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import { describe, expect, onTestFinished, test } from "vitest";
import { sqliteFileIn } from "../../server/platform/db/store.ts";
import { range } from "../../shared/lists.ts";
import { createRandom } from "../../shared/random.ts";
import { inCluster, nodeOf, startCluster } from "../support/cluster.ts";
import { spawnServer } from "../support/process.ts";
import { startProxy } from "../support/proxy.ts";
import { api, newGuest, scratchFolder } from "../support/server.ts";
import { usePostgres } from "../support/services.ts";
import {
  Competitor,
  insist,
  longestSharedWaitMs,
  newTournament,
  rankCorrelation,
  reportOf,
} from "../support/tournament.ts";

const ROUND_TRIPS_MS = [10, 250, 50, 120];
/** With fewer, luck in the pairings alone can take the correlation below 0.8. */
const MATCHES_EACH = 12;
const SECONDS = 3600;
const LONG = { timeout: 400_000, interval: 500 };

const OVERLAPPING_MATCHES = `
  select a.player_id from match_seats a join match_seats b on a.player_id = b.player_id and a.match_id <> b.match_id
    join matches first on first.id = a.match_id join matches second on second.id = b.match_id
  where second.started_at >= first.started_at and second.started_at < first.ended_at`;

function siteOf({ url, port }, dataDir) {
  async function query(text) {
    const db = new DatabaseSync(sqliteFileIn(dataDir), { readOnly: true });
    onTestFinished(() => db.close());
    return db.prepare(text).all();
  }
  return { url, port, query };
}

/** Competitor `n` is the nth quickest, and how far away they live has nothing to do with that. */
async function openField(site, count, { noShows = 0, ...fields } = {}) {
  const links = await Promise.all(ROUND_TRIPS_MS.map((ms) => startProxy(site.port, () => ms / 2)));
  const teacher = await newGuest(site, "Teacher");
  const { code } = await newTournament(site, teacher, { seconds: SECONDS, ...fields });
  const competitors = [];
  for (const n of range(count + noShows)) {
    const habits = { reactionMs: 150 + (540 * n) / (count - 1), noShows: n < count ? 0 : 3 };
    competitors.push(new Competitor(links[n % links.length], code, await newGuest(site, `Player ${n}`), habits));
  }
  onTestFinished(() => {
    for (const competitor of competitors) competitor.stop();
    for (const link of links) link.close();
  });
  const order = async (type, isDone) => {
    const organiser = await insist(site, code, { watch: true }, teacher, () => true);
    organiser.send(type);
    await organiser.until(isDone, LONG.timeout);
    return organiser;
  };
  const report = () => reportOf(site, code);
  await expect.poll(async () => (await report()).standings.length).toBe(competitors.length);
  const organiser = await order("start", ({ phase }) => phase === "playing");
  const regulars = competitors.slice(0, count);
  /** Until they have played so many matches each, on average. */
  const playUntil = (matches) =>
    expect
      .poll(() => regulars.reduce((all, { matches }) => all + matches, 0) / count, LONG)
      .toBeGreaterThanOrEqual(matches);
  const finish = () => order("finish", ({ phase }) => phase === "over");
  /** As a new holder has stored it, and not as the one that was killed left it. */
  async function reportOnceTicking() {
    const { remainingMs } = await report();
    await expect.poll(async () => (await report()).remainingMs).not.toBe(remainingMs);
    return report();
  }
  return { site, code, teacher, organiser, competitors, regulars, report, reportOnceTicking, playUntil, finish };
}

/** From the records alone, by the rule as the manual gives it. */
function scoresFrom(records, competitors) {
  const scores = new Map(competitors.map(({ guest }) => [guest.id, { points: 0, matches: 0, wins: 0 }]));
  for (const { seats, places, winner } of records) {
    for (const [seat, { playerId }] of seats.entries()) {
      const score = scores.get(playerId);
      score.matches++;
      score.wins += Number(seat === winner);
      score.points += Number(seat === winner) + places.filter((place) => place > places[seat]).length;
    }
  }
  const isAhead = (a, b) => (a.points - b.points || a.wins - b.wins || b.matches - a.matches) > 0;
  const all = [...scores.values()];
  const placed = [...scores].map(([id, own]) => [
    id,
    { ...own, place: 1 + all.filter((other) => isAhead(other, own)).length },
  ]);
  return Object.fromEntries(placed);
}

async function expectSound({ site, competitors, regulars, report, finish }) {
  await finish();
  await Promise.all(competitors.map(({ finished }) => finished));
  const { standings } = await report();
  const ids = new Set(competitors.flatMap(({ dealt }) => [...dealt]));
  const records = [];
  for (const id of ids) records.push((await api(site, "GET", `/api/matches/${id}`)).body);
  const shown = standings.map(({ playerId, points, matches, wins, place }) => [
    playerId,
    { points, matches, wins, place },
  ]);
  expect(Object.fromEntries(shown)).toEqual(scoresFrom(records, competitors));
  expect(records.flatMap(({ seats }) => seats).filter(({ bot }) => bot)).toEqual([]);

  expect(await site.query(OVERLAPPING_MATCHES)).toEqual([]);
  expect(competitors.filter(({ wentBackwards }) => wentBackwards)).toEqual([]);
  expect(regulars.filter(({ wasRested }) => wasRested).map(({ guest }) => guest.name)).toEqual([]);
  const placeOf = ({ guest }) => standings.find(({ playerId }) => playerId === guest.id).place;
  const correlation = rankCorrelation(range(regulars.length), regulars.map(placeOf));
  const waitMs = longestSharedWaitMs(competitors);
  console.log(
    `${regulars.length} players, ${records.length} matches: correlation ${correlation.toFixed(2)}, longest shared wait ${Math.round(waitMs)} ms`,
  );
  expect(correlation).toBeGreaterThanOrEqual(0.8);
  expect(waitMs).toBeLessThan(10_000);
}

const errorsOf = ({ output }) => output.split("\n").filter((line) => /"level":[56]0/.test(line));

/** Each has servers of its own and mostly waits, so they share one test's time. */
async function together(...scenes) {
  const failures = (await Promise.allSettled(scenes.map((scene) => scene()))).filter(({ reason }) => reason);
  if (failures.length > 0) throw failures[0].reason;
}

async function aClassAndAPair() {
  const dataDir = scratchFolder();
  const server = await spawnServer(dataDir);
  const play = async (count, matches, more) => {
    const field = await openField(siteOf(server, dataDir), count, more);
    await field.playUntil(matches);
    await expectSound(field);
  };
  await together(
    () => play(28, MATCHES_EACH, { noShows: 2 }),
    () => play(2, 3),
  );
  expect(errorsOf(server)).toEqual([]);
}

async function anOddNumberWithFiveKills() {
  const dataDir = scratchFolder();
  let server = await spawnServer(dataDir);
  const field = await openField(siteOf(server, dataDir), 27);
  const random = createRandom("tournament", "kills");
  for (const kill of range(5)) {
    await field.playUntil(kill * 2);
    // The waits are the point here: one picks the moment of the crash, and the other is time that must not count.
    await sleep(random.below(2000));
    const [before, askedAt] = [await field.report(), performance.now()];
    expect(errorsOf(await server.kill("SIGKILL"))).toEqual([]);
    const killedAt = performance.now();
    await sleep(kill === 2 ? 5000 : 0);
    const startedAt = performance.now();
    server = await spawnServer(dataDir, server.port);
    const after = await field.reportOnceTicking();
    const upMs = killedAt - askedAt + performance.now() - startedAt;
    // The stored clock is up to a step and a second behind.
    expect(before.remainingMs - after.remainingMs).toBeLessThan(upMs + 3000);
    for (const { playerId, points } of before.standings) {
      expect(after.standings.find((row) => row.playerId === playerId).points).toBeGreaterThanOrEqual(points);
    }
  }
  await field.playUntil(MATCHES_EACH);
  await expectSound(field);
  expect(errorsOf(server)).toEqual([]);
}

async function itsNodeKilled(postgres) {
  const cluster = await startCluster(postgres);
  const field = await openField({ ...cluster.nginx, query: cluster.query }, 28);
  await field.playUntil(2);
  const tables = await cluster.query(
    "select distinct node_id from tables where status = 'open' and node_id is not null",
  );
  expect(tables).toHaveLength(2);
  const node = nodeOf(field.organiser);
  await cluster.nodes[node].kill("SIGKILL");
  const before = await field.report();
  // The other node waits longer than this before it takes over.
  expect(before.remainingMs - (await field.reportOnceTicking()).remainingMs).toBeLessThan(3000);
  await field.playUntil(MATCHES_EACH);
  expect(nodeOf(field.regulars[0].room)).toBe(1 - node);
  await expectSound(field);
  expect(cluster.errors()).toEqual([]);
}

const TITLE = "standings equal the records and follow true speed, and nobody waits long";

describe("on one server", () => {
  test(`${TITLE}: 28 with no-shows, two, and 27 through five kills`, LONG, () =>
    together(aClassAndAPair, anOddNumberWithFiveKills),
  );
});

inCluster("on a cluster", () => {
  const postgres = usePostgres();
  test(`${TITLE}, although the tournament's node is killed`, LONG, () => itsNodeKilled(postgres));
});
