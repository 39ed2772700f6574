import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { verify } from "../../../../server/app/cli/verify.ts";
import { viewOf } from "../../../../shared/game.ts";
import { GAMES } from "../../../../shared/games/index.ts";
import { createRandom } from "../../../../shared/random.ts";
import { proofOf, verifyMatch } from "../../../../shared/verify.ts";
import { LINK_TAILS } from "../../../support/link-tails.ts";
import { SHORT_GAME, startTable } from "../../../support/players.ts";
import { runNyumba } from "../../../support/process.ts";
import { api, scratchFolder, useServer } from "../../../support/server.ts";

const server = useServer();
const records = {};

beforeAll(async () => {
  for (const { id } of GAMES) {
    server.secrets.push("44".repeat(32));
    const [mina] = await startTable(server, id, 1, { bots: 1, ...SHORT_GAME[id] });
    mina.autoplay(createRandom("verify", id));
    await mina.inPhase("over");
    records[id] = (await api(server, "GET", `/api/matches/${mina.state.matchId}`)).body;
  }
});

function saved(content) {
  const file = join(scratchFolder(), "match.json");
  writeFileSync(file, content);
  return file;
}

function changed(record, change) {
  const copy = structuredClone(record);
  change(copy);
  return verify([saved(JSON.stringify(copy))]);
}

describe.each(GAMES)("a record of $id", ({ id }) => {
  test("verifies from a file, from its address and from its replay's link", async () => {
    const record = records[id];
    const sources = [
      saved(JSON.stringify(record)),
      `${server.url}/api/matches/${record.id}`,
      `${server.url}/m/${record.id}`,
      `<${server.url}/api/matches/${record.id}>.`,
      ...LINK_TAILS.map((tail) => `Look: ${server.url}/m/${record.id}${tail}`),
    ];
    for (const source of sources) {
      expect(await verify([source])).toContain(
        `Verified: ${id}, ${record.actions.length} actions, won by seat ${record.winner}`,
      );
    }
  });

  test.each([
    [
      "the secret",
      (record) => Object.assign(record, { secret: "45".repeat(32) }),
      "The secret does not match the seedHash.",
    ],
    ["a salt", (record) => record.salts.fill("1", 1), "a salt was changed"],
    ["who moved", (record) => Object.assign(record.actions[0], { seat: 1 }), "Action 1: It is another player's turn."],
    ["a move", (record) => Object.assign(record.actions[0].move, { type: "cheat" }), "Action 1: That is no move"],
    [
      "the winner",
      (record) => Object.assign(record, { winner: 1 - record.winner }),
      "as the winner, but its actions make",
    ],
    ["the last action", (record) => record.actions.pop(), "do not finish the match"],
  ])("fails when %s is changed, and names it", async (_title, change, message) => {
    await expect(changed(records[id], change)).rejects.toThrow(message);
  });
});

test("no legal move can be put for another without its failing", () => {
  const record = records["fruit-ninja"];
  const { history } = verifyMatch(JSON.stringify(record));
  const messages = record.actions.flatMap((action, index) => {
    const { game, state } = history[index].match;
    const other = game
      .legalMoves(viewOf(game, state, action.seat))
      .find((move) => JSON.stringify(move) !== JSON.stringify(action.move));
    if (!other) return [];
    try {
      verifyMatch(JSON.stringify({ ...record, actions: record.actions.with(index, { ...action, move: other }) }));
      return "verified";
    } catch (error) {
      return error.message;
    }
  });
  expect(messages.length).toBeGreaterThan(5);
  expect(messages).not.toContain("verified");
});

test("a changed reaction time, which the rules cannot see, fails on the digest", async () => {
  const slower = (record) => record.actions.find(({ type }) => type === "verdict").claims[0].reactionMs++;
  await expect(changed(records.numba, slower)).rejects.toThrow("The digest does not match");
});

test("a forged verdict fails even if the hashes are worked out anew", async () => {
  const forge = (record) => {
    record.actions.find(({ claims }) => claims?.[0].outcome === "won").claims[0].outcome = "false";
    Object.assign(record, proofOf(record));
  };
  await expect(changed(records.numba, forge)).rejects.toThrow("The verdict does not fit the cards");
});

const lateClaim = { action: 0, seat: 0, reactionMs: 600, behindMs: 100 };
const firstVerdict = ({ actions }) => actions.findIndex(({ type }) => type === "verdict");

test.each([
  ["a late claim on a flip", () => ({ lateClaims: [lateClaim] }), "must follow a verdict"],
  [
    "a late claim by a third seat of two",
    (record) => ({ lateClaims: [{ ...lateClaim, action: firstVerdict(record), seat: 2 }] }),
    "a seat that nobody had",
  ],
  ["one rating for two seats", () => ({ ratings: [{ before: 1000, after: 1010 }] }), "one for each seat"],
])("%s fails, though no hash covers it", async (_title, fields, message) => {
  await expect(changed(records.numba, (record) => Object.assign(record, fields(record)))).rejects.toThrow(message);
});

test("a move that is nested deeper than the stack is no move", async () => {
  const json = JSON.stringify(records.numba).replace('"flip"', `"flip","a":${"[".repeat(50_000)}${"]".repeat(50_000)}`);
  await expect(verify([saved(json)])).rejects.toThrow("Not verified. Action 1: That is no move");
});

test("a win with the cards of a bot is theirs who took it over", async () => {
  const takeOver = (record) => {
    record.seats[record.winner].bot = true;
    record.takeovers = [{ seat: record.winner, action: 1, playerId: "", name: "Ana", face: "tabby" }];
  };
  expect(await changed(records.numba, takeOver)).toContain(`won by seat ${records.numba.winner}, "Ana".`);
});

test("control characters in a record reach the terminal as escapes", async () => {
  const rename = (record) => Object.assign(record.seats[record.winner], { name: "\u009b2J\u202e" });
  expect(await changed(records.numba, rename)).toContain(String.raw`"\u009b2J\u202e"`);
  await expect(verify([saved("\u001b[2J")])).rejects.toThrow(String.raw`\u001b[2J`);
});

const reversedKeys = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ["a BOM", (record) => `\ufeff${JSON.stringify(record)}`],
  ["CRLF", (record) => `${JSON.stringify(record, null, 2)}\n`.replaceAll("\n", "\r\n")],
  ["tabs", (record) => JSON.stringify(record, null, "\t")],
  ["its keys in another order", (record) => JSON.stringify(record, reversedKeys, 4)],
  ["UTF-16", (record) => Buffer.from(`\ufeff${JSON.stringify(record)}`, "utf16le")],
  ["big-endian UTF-16", (record) => Buffer.from(`\ufeff${JSON.stringify(record)}`, "utf16le").swap16()],
])("a record saved with %s still verifies", async (_title, save) => {
  expect(await verify([saved(save(records.bananya))])).toMatch(/^Verified/);
});

test.each([
  ["an empty file", "", "not JSON"],
  ["a page", "<!doctype html>", "not JSON"],
  ["other JSON", "[]", "expected object"],
  ["the answer for an unfinished match", '{"code":"not-found"}', "id:"],
])("%s gets a message that names the cause", async (_title, content, message) => {
  await expect(verify([saved(content)])).rejects.toThrow(message);
});

test("the command exits with 0 or 1, and an unfinished match reveals nothing", async () => {
  const [mina] = await startTable(server, "numba", 2);
  const run = (id) => runNyumba(["verify", `${server.url}/m/${id}`]).exited;
  expect(await run(records.numba.id)).toEqual({ code: 0, output: expect.stringContaining(records.numba.seedHash) });
  expect(await run(mina.state.matchId)).toEqual({ code: 1, output: expect.stringContaining("no finished match") });
  const answer = (id) => api(server, "GET", `/api/matches/${id}`);
  expect(await answer(mina.state.matchId)).toEqual(await answer("0".repeat(32)));
});
