// The floor: no rules, no storage and no pings. Each message goes to every socket that came by the same path.
import { WebSocketServer } from "ws";

const tables = new Map();
const server = new WebSocketServer({ port: 0, host: "127.0.0.1" }, () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);

server.on("connection", (socket, { url }) => {
  const table = tables.get(url) ?? new Set();
  tables.set(url, table.add(socket));
  socket.on("message", (message) => {
    for (const other of table) other.send(message);
  });
  socket.on("close", () => table.delete(socket) && table.size === 0 && tables.delete(url));
});
