import { once } from "node:events";
import { WebSocket } from "ws";

/** A socket that keeps no rules. `send` resolves once the server has read the frame, or has hung up. */
export async function openSocket(server, path) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}${path}`);
  // A connection that the server resets is as good as closed.
  socket.on("error", () => {});
  const closed = new Promise((resolve) => socket.once("close", resolve));
  const greeted = new Promise((resolve) => socket.once("message", resolve));
  const [[{ socket: tcp }]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);

  const writers = {
    binary: (data) => socket.send(data),
    text: (data) => socket.send(data, { binary: false }),
    ping: (data) => socket.ping(data),
    pong: (data) => socket.pong(data),
    // The server may be left waiting for the rest of a frame, so nothing can follow.
    unframed: (data) => tcp.end(data),
  };
  let onEcho;
  socket.on("pong", (data) => String(data) === "all read?" && onEcho());
  return {
    greeting: Promise.race([greeted, closed]),
    isOpen: () => socket.readyState === socket.OPEN,
    close: () => socket.terminate(),
    send({ kind, hex }) {
      writers[kind](Buffer.from(hex, "hex"));
      const echoed = new Promise((resolve) => {
        onEcho = resolve;
      });
      if (kind !== "unframed") socket.ping("all read?");
      return Promise.race([echoed, closed]);
    },
  };
}

/** Resolves once the room has answered, or has hung up. */
export async function takePlace(server, { processId, roomId, sessionId }) {
  const socket = await openSocket(server, `/${processId}/${roomId}?sessionId=${sessionId}`);
  await socket.greeting;
  return socket;
}
