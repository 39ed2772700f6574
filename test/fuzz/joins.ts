// Requests to /matchmake.
import fc from "fast-check";
import { rungSchema } from "../../server/ladder/plan.ts";
import { GAMES } from "../../shared/games/index.ts";
import { LADDER } from "../../shared/ladder.ts";
import { joinSchema, tableOptionsSchema } from "../../shared/protocol.ts";
import { MIN_SEATS } from "../../shared/seats.ts";
import { ROOMS } from "../support/routes.ts";
import { mostly, sometimesSpoiled, text } from "./junk.ts";
import { content, urlPart } from "./requests.ts";
import { tableOptions, valid } from "./valid.ts";

/** Each option of `create` with each of a few values that a missing bound would let through. */
export function worstCreations() {
  const keysOf = (game) => Object.keys({ ...joinSchema.shape, ...tableOptionsSchema(game, MIN_SEATS).shape });
  const gameOfKey = new Map(GAMES.flatMap((game) => keysOf(game).map((key) => [key, game])));
  return [...gameOfKey].flatMap(([key, { id }]) =>
    [-1, 0.5, Number.MAX_SAFE_INTEGER, "a\0b"].map((value) => {
      const options = { private: true, pace: "instant", bots: 1, [key]: value };
      return { path: `/matchmake/create/${id}`, content: { body: JSON.stringify(options) } };
    }),
  );
}

/** `{path, content}`. `codes` are those of tables that exist. */
export function joinRequest(methods, codes) {
  const request = (method, targets, options) =>
    fc.record({
      path: targets.map((target) => `/matchmake/${method}/${target}`),
      content: content(sometimesSpoiled(options)),
    });
  // One option at a time, or a bad name would hide what the others do.
  const visitor = fc.oneof(
    ...Object.entries(joinSchema.shape).map(([key, schema]) => valid(schema).map((value) => ({ [key]: value }))),
  );
  const creations = GAMES.map((game) => {
    const options = fc.tuple(tableOptions(game), mostly(fc.constant({ private: true }), visitor));
    return request(
      "create",
      fc.constant(game.id),
      options.map((parts) => Object.assign({}, ...parts)),
    );
  });
  const rung = request("create", fc.constant(LADDER), valid(rungSchema));
  const target = mostly(fc.constantFrom(...GAMES.map(({ id }) => id), ...ROOMS, ...codes, ...codes), urlPart);
  const anyOptions = fc.oneof(
    visitor,
    fc.constant({}),
    text.map((reconnectionToken) => ({ reconnectionToken })),
  );
  return fc.oneof(...creations, rung, ...methods.map((method) => request(method, target, anyOptions)));
}
