import { once } from "node:events";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

/** Asks for a WebSocket, and never closes it. */
export async function upgrade(server, target, forwardedFor) {
  const socket = connect(server.port, "127.0.0.1");
  onTestFinished(() => socket.destroy());
  const headers = ["Host: x", "Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13"];
  const key = `Sec-WebSocket-Key: ${Buffer.alloc(16).toString("base64")}`;
  socket.write([`GET ${target} HTTP/1.1`, ...headers, key, `X-Forwarded-For: ${forwardedFor}`, "", ""].join("\r\n"));
  return { socket, answer: String((await once(socket, "data"))[0]) };
}
