import { once } from "node:events";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, test } from "vitest";
import { listen, MAX_REQUEST_MS } from "../../server/app/http/listen.ts";
import { useServer } from "../support/server.ts";
import { upgradeRequest } from "../support/upgrade.ts";

const server = useServer();
const HEAD = "POST /api/guests HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n";

/** Never closes its own half. `freed` resolves with the first line of the answer, once the server has let go of both. */
function call(text) {
  const socket = connect({ port: server.port, host: "127.0.0.1", allowHalfOpen: true });
  let answer = "";
  socket.on("data", (chunk) => {
    answer += chunk;
  });
  socket.write(text);
  const freed = once(socket, "end").then(async () => {
    // Only a write shows whether the other half is gone too.
    const probe = setInterval(() => socket.write(Buffer.of(0x8a, 0x80, 0, 0, 0, 0)), 50);
    await once(socket, "error").finally(() => clearInterval(probe));
    return answer.split("\r\n")[0];
  });
  return { socket, freed };
}

// All at once, since Node times these on a clock that a test cannot move.
describe.concurrent("a caller", () => {
  test.for([
    ["sends nothing", ""],
    ["stops in the headers", HEAD.slice(0, 30)],
    ["stops in asking for a socket", upgradeRequest("/", "192.0.2.1").slice(0, -2)],
    ["stops in the body", `${HEAD}{`],
  ])("who %s is cut off after 10 s", async ([, text], { expect }) => {
    const calledAt = performance.now();
    expect(await call(text).freed).toBe("HTTP/1.1 408 Request Timeout");
    expect(performance.now() - calledAt).toBeGreaterThanOrEqual(MAX_REQUEST_MS);
  });

  test("who finishes a little sooner is answered", async ({ expect }) => {
    const { socket } = call(`${HEAD}{`);
    await sleep(MAX_REQUEST_MS - 2500);
    socket.write("}");
    expect(String((await once(socket, "data"))[0])).toMatch(/^HTTP\/1.1 20/);
    socket.destroy();
  });

  test("who stops reading an answer is cut off, but not one who only pauses", async ({ expect, onTestFinished }) => {
    const [stallMs, bytes] = [3000, 32_000_000];
    const http = await listen({ port: 0, host: "127.0.0.1" }, stallMs);
    onTestFinished(() => http.close());
    http.removeAllListeners("request").on("request", (_request, response) => response.end(Buffer.alloc(bytes)));
    async function bytesReadAfter(pause) {
      const socket = connect(http.address().port, "127.0.0.1");
      socket.write("GET / HTTP/1.0\r\n\r\n");
      await pause(...(await once(http, "connection")));
      return (await buffer(socket)).length;
    }
    expect(await bytesReadAfter(() => sleep(stallMs / 3))).toBeGreaterThan(bytes);
    expect(await bytesReadAfter((serverSide) => once(serverSide, "close"))).toBeLessThan(bytes);
  });

  test.for([
    ["is refused", "*:x", "400 Bad Request"],
    ["names no table", "/", "101 Switching Protocols"],
    ["has no reservation", "/node/TABLE?sessionId=none", "101 Switching Protocols"],
  ])("whose socket %s cannot keep it half open", async ([, target, status], { expect }) => {
    expect(await call(upgradeRequest(target, "192.0.2.1")).freed).toBe(`HTTP/1.1 ${status}`);
  });
});
