import { once } from "node:events";
import { createServer as createHttpServer, request } from "node:http";
import { connect, createServer } from "node:net";
import { WebSocket, WebSocketServer } from "ws";

/**
 * A TCP proxy on loopback. `delayMs()` gives each chunk's one-way delay; chunks keep their order, as on a real link.
 * `cut` closes every connection, and `blackHole` leaves them open but passes nothing more, not even a close.
 */
export async function startProxy(port, delayMs = () => 0) {
  const links = new Set();
  let isRefusing = false;

  function forward(from, to, link) {
    const queue = [];
    const deliver = () => {
      while (queue[0]?.at <= performance.now()) {
        const { act } = queue.shift();
        if (!link.isSilent) act();
      }
      if (queue[0]) setTimeout(deliver, queue[0].at - performance.now());
    };
    const later = (act) => {
      if (queue.push({ at: performance.now() + delayMs(), act }) === 1) deliver();
    };
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => {});
  }

  const server = createServer({ noDelay: true }, (near) => {
    if (isRefusing) return near.destroy();
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    const link = { sockets: [near, far], isSilent: false };
    links.add(link);
    forward(near, far, link);
    forward(far, near, link);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function cut() {
    for (const socket of [...links].flatMap((link) => link.sockets)) socket.destroy();
    links.clear();
  }

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    cut,
    blackHole() {
      for (const link of links) link.isSilent = true;
    },
    /** While set, new connections fail. */
    refuse(value) {
      isRefusing = value;
    },
    close() {
      cut();
      server.close();
    },
  };
}

/** A proxy beside the server that ends each WebSocket and opens another, and so answers the server's pings itself. */
export async function startPingAnsweringProxy(port) {
  const server = createHttpServer((asked, answer) => {
    const { url: path, method, headers } = asked;
    const relay = (answered) => answered.pipe(answer.writeHead(answered.statusCode, answered.headers));
    asked.pipe(request({ host: "127.0.0.1", port, path, method, headers }, relay));
  });
  new WebSocketServer({ server }).on("connection", (outer, { url }) => {
    const inner = new WebSocket(`ws://127.0.0.1:${port}${url}`);
    for (const [from, to] of [
      [outer, inner],
      [inner, outer],
    ]) {
      from.on("message", (data) => to.send(data)).on("close", () => to.terminate());
      from.on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { port: server.address().port, close: () => server.close() };
}
