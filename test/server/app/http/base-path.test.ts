import { expect, test } from "vitest";
import { verify } from "../../../../server/app/cli/verify.ts";
import { publicAddressUnder } from "../../../../server/app/http/base-path.ts";
import { CLIENT_DIR } from "../../../support/paths.ts";
import { enter, startTable } from "../../../support/players.ts";
import { api, useServer } from "../../../support/server.ts";
import { upgrade } from "../../../support/upgrade.ts";

/** Each part of it looks like a route. */
const BASE = "/t/m";
const SECRET = "never-in-the-page";
const CONTACT = 'https://example.org/?a="<b>&c=$&';
const server = useServer(
  { "base-path": "t/m/", "contact-url": CONTACT, "match-days": 7, "metrics-token": SECRET },
  { clientDir: CLIENT_DIR },
);
const atRoot = (path, options) => fetch(new URL(server.url).origin + path, options);

test("a page at any depth names only files under the base, and tells the site's settings", async () => {
  const page = await (await fetch(`${server.url}/t/KQ7PZ3/screen`)).text();
  const paths = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);
  expect(paths.length).toBeGreaterThan(5);
  for (const path of paths)
    expect([path.startsWith(`${BASE}/`), (await atRoot(path)).status], path).toEqual([true, 200]);
  expect(page).toContain(`"og:image" content="${server.url}/preview.png"`);
  expect(JSON.parse(decodeURIComponent(/name="site" content="([^"]*)"/.exec(page)[1]))).toEqual({
    basePath: BASE,
    strangers: "on",
    contactUrl: CONTACT,
    matchDays: 7,
    guestDays: 365,
  });
});

test.each(["", ").", "?utm_source=x"])(
  "the base without its slash, and then %j, leads to the home page",
  async (tail) => {
    const { url, status } = await atRoot(BASE + tail);
    expect([url, status]).toEqual([`${server.url}/`, 200]);
  },
);

test("outside the base there is only what watches a node, and the answer says where to look", async () => {
  for (const path of ["/", "/api/tables", "/manifest.json", "/t/KQ7PZ3", `${BASE}x`, `${BASE}x/`]) {
    const response = await atRoot(path);
    expect([response.status, (await response.json()).message], path).toEqual([404, expect.stringContaining(BASE)]);
  }
  expect((await upgrade(server, "/node/KQ7PZ3?sessionId=x", "192.0.2.1")).answer).toMatch(/^HTTP\/1.1 404/);
  const headers = { Authorization: `Bearer ${SECRET}` };
  for (const path of ["/healthz", "/metrics", `${BASE}/healthz`, `${BASE}/metrics`])
    expect((await atRoot(path, { headers })).status, path).toBe(200);
});

test("a table is joined by its link, and its match is verified by its link and logged once, without names", async () => {
  // Colyseus's test client knows no base.
  const site = { url: server.url };
  const [mina] = await startTable(site, "numba", 2);
  const watcher = await enter(site, "joinById", `${server.url}/t/${mina.code}`, { watch: true });
  mina.send("resign");
  const { matchId } = await watcher.until((state) => state.phase === "over" && state);
  expect(await verify([`${server.url}/m/${matchId}`])).toMatch(/^Verified/);
  for (const path of ["/api/tables", "/api/leaderboard", "/healthz"]) await api(server, "GET", path);
  expect(server.logs.map(({ time, pid, hostname, ...line }) => line)).toEqual([
    {
      ...{ level: 30, msg: "A match has finished", game: "numba", kind: "created", match: matchId },
      ...{ seconds: expect.any(Number), actions: 1, endedBy: "resignation" },
    },
  ]);
});

test.each([
  ["/cards", "/node1", "/cards/node1"],
  ["/cards", "/cards/node1", "/cards/node1"],
  ["/cards", "/cards1", "/cards/cards1"],
  ["/cards", "one.example:8443", "one.example:8443/cards"],
  ["/cards", "[::1]:80/a", "[::1]:80/cards/a"],
  ["", "one.example/a", "one.example/a"],
  ["/cards", undefined, undefined],
])("under %j, PUBLIC_ADDRESS %s takes sockets at %s", (base, given, expected) => {
  expect(publicAddressUnder(base, given)).toBe(expected);
});
