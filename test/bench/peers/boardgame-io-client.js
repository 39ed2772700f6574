import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { numba } from "./boardgame-io-numba.js";

/** One started client for each seat of a new match. */
export async function joinNewMatch(server, numPlayers) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(numba.name, { numPlayers });
  const clients = [];
  while (clients.length < numPlayers) {
    const { playerID, playerCredentials } = await lobby.joinMatch(numba.name, matchID, { playerName: "Mina" });
    const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
    const client = Client({
      game: numba,
      multiplayer,
      matchID,
      playerID,
      credentials: playerCredentials,
      debug: false,
    });
    client.start();
    clients.push(client);
  }
  return clients;
}
