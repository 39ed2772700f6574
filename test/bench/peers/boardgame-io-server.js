import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { numba } from "./boardgame-io-numba.js";

const { appServer } = await Server({ games: [numba], origins: [Origins.LOCALHOST] }).run({
  port: { port: 0, host: "127.0.0.1" },
});
console.log(`http://127.0.0.1:${appServer.address().port}`);
