// Loaded into a server's process with --import, to tell the benchmark what that process has used.
import { subscribe } from "node:diagnostics_channel";
import { setImmediate as nextTurn } from "node:timers/promises";

const sockets = new Set();
let sentOnClosed = 0;
subscribe("net.server.socket", ({ socket }) => {
  sockets.add(socket);
  socket.once("close", () => {
    sockets.delete(socket);
    sentOnClosed += socket.bytesWritten;
  });
});

export const ANSWERS = {
  usage() {
    const { user, system } = process.cpuUsage();
    return {
      cpuUs: user + system,
      sentBytes: [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, sentOnClosed),
    };
  },
  /** Buffers count too, though they lie outside V8's heap. */
  async memory() {
    for (let pass = 0; pass < 3; pass++) {
      globalThis.gc();
      await nextTurn();
    }
    const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
    return { heapBytes: heapUsed + arrayBuffers, residentBytes: rss };
  },
};

process.on("message", async ([question, detail]) => process.send({ answer: await ANSWERS[question](detail) }));
process.on("disconnect", () => process.exit());
