import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, inject, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { ROOT } from "../../scripts/setup.js";
import { PER_MINUTE } from "../../server/platform/limits.ts";
import { SETTINGS } from "../../server/platform/settings.ts";
import { range } from "../../shared/lists.ts";
import { writeCertificate } from "../support/certificate.ts";
import { spawnServer } from "../support/process.ts";
import { scratchFolder } from "../support/server.ts";
import { startCaddy } from "../support/services.ts";

const shipped = (file) => readFileSync(join(ROOT, file), "utf8");
const [site, compose, manual] = ["deploy/nginx.conf", "docker-compose.yml", "docs/operations.md"].map(shipped);
/** The user of the nginx-unprivileged image. */
const NGINX_USER = { uid: 101, gid: 101 };

test("each of nginx's zones has the eight pages that it needs, where a page is 64 KB", () => {
  const sizesKb = [...site.matchAll(/zone \w+ (\d+)([km]);/g)].map(
    ([, size, unit]) => size * (unit === "m" ? 1024 : 1),
  );
  expect(sizesKb).toHaveLength(site.match(/^upstream /gm).length);
  expect(Math.min(...sizesKb)).toBeGreaterThanOrEqual(8 * 64);
});

test.each(["docker-compose.yml", "docker-compose.single.yml"])("every container's log in %s is rotated", (file) => {
  const compose = shipped(file);
  expect(compose).toMatch(/&logging\n.*\n.*max-size: 10m, max-file: "5"/);
  // The nodes are built from one template, and the rest each name an image.
  expect(compose.match(/^ +logging: \*logging$/gm)).toHaveLength(compose.match(/^ +(image|build):/gm).length);
});

test("both compose files pass on the same settings", () => {
  const passedOn = (file) => shipped(file).match(/\w+(?=: \$\{\w+:-\})/g);
  expect(passedOn("docker-compose.single.yml")).toEqual(passedOn("docker-compose.yml"));
  expect(SETTINGS.map(({ variable }) => variable)).toEqual(expect.arrayContaining(passedOn("docker-compose.yml")));
});

test("IPv6 visitors reach nginx over IPv6, and so keep their own addresses", () => {
  expect(compose).toMatch(/^ {2}front:\n( +#.*\n)* +enable_ipv6: true$/m);
  expect(site).toContain("listen [::]:8080;");
});

test.skipIf(process.getuid?.() !== 0 || !inject("nginx"))(
  "the manual's TLS steps leave a key that nginx can read",
  () => {
    const folder = scratchFolder();
    chmodSync(folder, 0o777);
    mkdirSync(join(folder, "issued"), { mode: 0o700 });
    writeCertificate(join(folder, "issued/fullchain.pem"), join(folder, "issued/privkey.pem"));
    const section = manual.split("### TLS at nginx")[1].split("\n## ")[0];
    const block = (language) =>
      section
        .split(`\`\`\`${language}\n`)[1]
        .split("```")[0]
        .replace(/\/etc\/(nyumba|nginx)\/tls/g, join(folder, "tls"));
    execFileSync("sh", ["-ec", block("sh").replaceAll("sudo ", "")], { cwd: join(folder, "issued") });

    const server = block("nginx")
      .replace("listen 8080", `listen unix:${folder}/socket`)
      .replace(/listen \[.*/, "");
    const main = shipped("deploy/nginx-main.conf").replaceAll("/tmp/", "");
    writeFileSync(join(folder, "nginx.conf"), main.replace(/include .*/, `access_log off; server { ${server} }`));
    const args = ["-t", "-p", folder, "-c", "nginx.conf", "-e", "stderr"];
    expect(spawnSync(inject("nginx"), args, { ...NGINX_USER, encoding: "utf8" }).stderr).toContain(
      "test is successful",
    );
  },
);

test.skipIf(!inject("caddy"))("Caddy relays pings, tells the node who is calling, and logs no token", async () => {
  const [domain, token, pongDelayMs] = ["cards.test", "for-the-test", 150];
  const node = await spawnServer(scratchFolder(), 0, { TRUST_PROXY: "1", LIMITS: "on", METRICS_TOKEN: token });
  const caddy = await startCaddy(node, domain);
  const tls = { ca: caddy.ca, servername: domain };
  const headers = { Host: `${domain}:${caddy.port}` };
  async function post(path, localAddress, more = {}) {
    const options = { ...tls, method: "POST", localAddress, headers: { ...headers, ...more } };
    const [response] = await once(request(`https://127.0.0.1:${caddy.port}${path}`, options).end("{}"), "response");
    return { status: response.statusCode, body: await json(response).catch(() => undefined) };
  }

  // Only a device that is slow to answer can make the node's round trips slow.
  const { processId, roomId, sessionId } = (await post("/matchmake/create/numba")).body;
  const address = `wss://127.0.0.1:${caddy.port}/${processId}/${roomId}?sessionId=${sessionId}`;
  const socket = new WebSocket(address, { ...tls, headers, autoPong: false });
  onTestFinished(() => socket.terminate());
  socket.on("ping", (nonce) => setTimeout(() => socket.pong(nonce), pongDelayMs));
  async function roundTrips() {
    const metrics = await (
      await fetch(`${node.url}/metrics`, { headers: { Authorization: `Bearer ${token}` } })
    ).text();
    const figure = (name) => Number(new RegExp(`^nyumba_round_trip_seconds_${name} (.+)`, "m").exec(metrics)?.[1]);
    return { count: figure("count"), meanMs: (1000 * figure("sum")) / figure("count") };
  }
  await expect.poll(async () => (await roundTrips()).count).toBeGreaterThan(0);
  expect((await roundTrips()).meanMs).toBeGreaterThan(pongDelayMs - 5);

  const guess = async (from, claimed) =>
    (await post("/matchmake/joinById/none", from, { "X-Forwarded-For": `192.0.2.${claimed}` })).status;
  for (const claimed of range(PER_MINUTE)) expect(await guess("127.0.0.2", claimed)).toBe(404);
  expect([await guess("127.0.0.2", 200), await guess("127.0.0.3", 200)]).toEqual([429, 404]);

  await node.kill("SIGKILL");
  expect((await post(`/x?sessionId=${token}`, undefined, { "X-Secret": token })).status).toBe(502);
  await expect.poll(caddy.output).toContain("http.log.error");
  expect(caddy.output()).not.toContain(token);
});
