// Well-formed inputs, drawn from the product's own schemas, so that a new message or option is fuzzed by itself.
import fc from "fast-check";
import * as z from "zod";
import { range } from "../../shared/lists.ts";
import { messageSchemas, tableOptionsSchema } from "../../shared/protocol.ts";
import { MIN_SEATS } from "../../shared/seats.ts";
import { mostly, number, text } from "./junk.ts";

const SMALL = 5;

function fromJsonSchema(schema, isPartial) {
  const { type, minimum = -Infinity, maximum = Infinity, properties = {}, required = [] } = schema;
  const choices =
    schema.anyOf ?? schema.oneOf ?? (Array.isArray(type) && type.map((one) => ({ ...schema, type: one })));
  if (choices) return fc.oneof(...choices.map((choice) => fromJsonSchema(choice)));
  if ("const" in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  switch (type) {
    case "object": {
      const fields = Object.entries(properties).map(([key, field]) => [key, fromJsonSchema(field)]);
      return fc.record(Object.fromEntries(fields), { requiredKeys: isPartial ? [] : required, noNullPrototype: true });
    }
    case "integer":
    case "number": {
      // Such a range holds no small number, and perhaps none of the awkward ones.
      if (minimum > SMALL) return fc.integer({ min: minimum, max: maximum });
      const isAllowed = (value) => value >= minimum && value <= maximum && (type === "number" || value % 1 === 0);
      const small = fc.integer({ min: Math.max(minimum, 0), max: Math.min(maximum, SMALL) });
      return mostly(small, number.filter(isAllowed));
    }
    case "string":
      return schema.pattern ? fc.stringMatching(new RegExp(schema.pattern)) : text;
    case "boolean":
      return fc.boolean();
    case "null":
      return fc.constant(null);
    default:
      throw new Error(`The fuzz cannot yet make a ${JSON.stringify(schema)}`);
  }
}

export function valid(schema, { isPartial = false } = {}) {
  return fromJsonSchema(z.toJSONSchema(schema, { io: "input" }), isPartial);
}

export function tableOptions(game) {
  const sizes = range(game.maxSeats + 1).slice(MIN_SEATS);
  return fc.oneof(...sizes.map((seats) => valid(tableOptionsSchema(game, seats), { isPartial: true })));
}

/** `{type, payload}`. The two schemas that leave their fields to the game get them from it. */
export function message(game) {
  const payloads = {
    move: valid(game.moveSchema).map((move) => ({ version: 0, ...move })),
    configure: tableOptions(game),
  };
  return messageOf(messageSchemas, payloads);
}

/** Any of the types that `schemas` has. `payloads` stand in for some of them. */
export function messageOf(schemas, payloads) {
  const messages = Object.entries(schemas).map(([type, schema]) =>
    fc.record({ type: fc.constant(type), payload: payloads[type] ?? valid(schema) }, { noNullPrototype: true }),
  );
  return fc.oneof(...messages);
}
