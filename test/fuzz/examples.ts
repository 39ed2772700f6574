// What the fuzz must be told of a route: a request that succeeds, since otherwise it would try only the first check.
import fc from "fast-check";
import { reportSchema } from "../../server/moderation/player-routes.ts";
import { guestSchema, newGuestSchema } from "../../server/players/routes.ts";
import { newTournamentSchema } from "../../server/tournaments/new-tournament.ts";
import { numba } from "../../shared/games/numba/index.ts";
import { joinSchema } from "../../shared/protocol.ts";
import { newGuest } from "../support/server.ts";
import { newTournament, QUICK_RACE } from "../support/tournament.ts";
import { adminExample } from "./admin-examples.ts";
import { junk } from "./junk.ts";
import { FILES } from "./requests.ts";
import { METRICS_TOKEN } from "./target.ts";
import { tableOptions, valid } from "./valid.ts";

/** The example, with a few of its fields drawn anew, so that one that is refused does not hide the others. */
function around(example, ...others) {
  const oneField = fc
    .oneof(...others)
    .chain((drawn) => fc.subarray(Object.entries(drawn), { maxLength: Math.min(2, Object.keys(drawn).length) }));
  return {
    body: JSON.stringify(example),
    bodies: oneField.map((fields) => ({ ...example, ...Object.fromEntries(fields) })),
  };
}

/** Each gets the finished table. A route that writes must be here, even if it reads no body. */
const BODIES = {
  "POST /api/guests": () => ({ bodies: valid(newGuestSchema) }),
  "PATCH /api/me": () => ({ bodies: valid(guestSchema) }),
  "PUT /api/me/blocks/:id": () => ({ bodies: junk }),
  "POST /api/reports": ({ playerId }) => around({ playerId, reason: "name" }, valid(reportSchema)),
  "POST /api/tournaments": () =>
    around({ name: "Cup", ...QUICK_RACE }, valid(newTournamentSchema), fc.record({ options: tableOptions(numba) })),
  "POST /matchmake/:method/*target": () => ({ bodies: valid(joinSchema) }),
};

/** `{parts, token, body, bodies}`: the path's parameters, any token but a new guest's, a good body, and ones to spoil. */
export async function exampleOf(target, route, finished) {
  const { code, playerId, matchId } = finished;
  const id = /players|blocks/.test(route) ? playerId : matchId;
  const parts = { ...FILES, id, code, playerId, game: "numba", method: "create", target: "numba" };
  const example = { ...BODIES[route]?.(finished), ...(await adminExample(target, route)) };
  if (route === "GET /metrics") example.token = METRICS_TOKEN;
  if (route.includes("/api/tournaments/")) {
    const organiser = await newGuest(target.server, "Mina");
    example.token = organiser.token;
    parts.code = (await newTournament(target.server, organiser)).code;
  }
  if (/^(POST|PUT|PATCH)/.test(route) && !example.bodies) throw new Error(`Add ${route} to BODIES in examples.ts`);
  return { bodies: junk, ...example, parts: { ...parts, ...example.parts } };
}
