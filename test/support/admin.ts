import { expect } from "vitest";
import { api } from "./server.ts";

export const ADMIN_TOKEN = "the-hosts-own-token";

export function askAsHost(server, method, path, body) {
  return api(server, method, `/api/admin${path}`, { token: ADMIN_TOKEN, body });
}

/** Resolves with the body of a request that must succeed. */
export async function asHost(server, method, path, body) {
  const answer = await askAsHost(server, method, path, body);
  expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
  return answer.body;
}

export const changePlayer = (server, { id }, changes) => asHost(server, "PATCH", `/players/${id}`, changes);

/** The names on the leaderboard and on the daily board. */
export async function boards(server) {
  const namesOn = async (path) => (await api(server, "GET", path)).body.players.map(({ name }) => name);
  return { ranked: await namesOn("/api/leaderboard"), daily: await namesOn("/api/daily") };
}

/** The code of the refusal, or "accepted". */
export async function tryName(server, name) {
  return (await api(server, "POST", "/api/guests", { body: { name } })).body.code ?? "accepted";
}

export const closeOf = (player) => player.until(() => player.closeCode);
export const noticeOf = (player) => player.until(() => player.received("notice").at(-1));
