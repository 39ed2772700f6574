import { enter } from "./players.ts";
import { api } from "./server.ts";

export const report = (server, { token }, { id }, reason = "name") =>
  api(server, "POST", "/api/reports", { token, body: { playerId: id, reason } });

export const block = (server, { token }, { id }) => api(server, "PUT", `/api/me/blocks/${id}`, { token });

export const unblock = (server, { token }, { id }) => api(server, "DELETE", `/api/me/blocks/${id}`, { token });

/** As the page's button asks. */
export const playNow = (via, guest, game = "numba") => enter(via, "joinOrCreate", game, { takeBotSeat: true }, guest);
