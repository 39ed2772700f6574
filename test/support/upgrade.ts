import { once } from "node:events";
import { connect } from "node:net";
import { onTestFinished, vi } from "vitest";

export function upgradeRequest(target, forwardedFor) {
  const headers = ["Host: x", "Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13"];
  const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`;
  return [`GET ${target} HTTP/1.1`, ...headers, key, `X-Forwarded-For: ${forwardedFor}`, "", ""].join("\r\n");
}

/** Asks for a WebSocket, and never closes it. */
export async function upgrade(server, target, forwardedFor) {
  const socket = connect(server.port, "127.0.0.1");
  onTestFinished(() => socket.destroy());
  socket.write(upgradeRequest(target, forwardedFor));
  return { socket, answer: String((await once(socket, "data"))[0]) };
}

/** One socket for each address. They lead to no table, so a server in this process would close them after 2 s. */
export function holdSockets(server, addresses) {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  return Promise.all(addresses.map((address) => upgrade(server, "/", address))).finally(() => vi.useRealTimers());
}
