// What clients may send to a tournament's room.
import * as z from "zod";
import { describeProblem } from "../../shared/protocol.ts";
import { malformed, type Refusal } from "../../shared/refusal.ts";
import type { TournamentCommands } from "../../shared/tournament.ts";

const noFields = z.strictObject({}).nullish();
const onePlayer = z.strictObject({ playerId: z.string() });

export const commandSchemas = {
  ready: noFields,
  unready: noFields,
  rest: noFields,
  start: noFields,
  finish: z.strictObject({ now: z.boolean().optional() }).nullish(),
  lock: z.strictObject({ locked: z.boolean().optional() }).nullish(),
  remove: onePlayer,
  letBack: onePlayer,
} satisfies Record<keyof TournamentCommands, z.ZodType>;

export type Command = {
  [Type in keyof TournamentCommands]: { readonly type: Type; readonly fields: z.infer<(typeof commandSchemas)[Type]> };
}[keyof TournamentCommands];

/** From a player. */
export type Wish = "ready" | "unready" | "rest";
/** From the organiser. */
export type Order = Exclude<Command, { readonly type: Wish }>;

function isCommandType(type: unknown): type is Command["type"] {
  return typeof type === "string" && Object.hasOwn(commandSchemas, type);
}

export function readCommand(type: unknown, payload: unknown): Command | Refusal {
  if (!isCommandType(type))
    return malformed(`Unknown message. Send one of: ${Object.keys(commandSchemas).join(", ")}.`);
  const { data: fields, error } = commandSchemas[type].safeParse(payload);
  // TypeScript cannot see that the schema was looked up under this same type.
  return error ? malformed(`${type}: ${describeProblem(error)}`) : ({ type, fields } as Command);
}
