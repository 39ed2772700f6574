import * as z from "zod";

// Whether a number is in range depends on the table, so that is for the rules to say.
export const moveSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("cut"), depth: z.int() }),
  z.strictObject({ type: z.literal("stop") }),
  z.strictObject({ type: z.literal("steal"), seat: z.int(), index: z.int() }),
  z.strictObject({ type: z.literal("take"), from: z.enum(["below", "hand"]) }),
  z.strictObject({ type: z.literal("bomb"), use: z.enum(["ignore", "again", "none"]) }),
]);

export type FruitNinjaMove = z.infer<typeof moveSchema>;
export type MoveOf<Type extends FruitNinjaMove["type"]> = Extract<FruitNinjaMove, { type: Type }>;

/** The Power Bananas that answer a bomb. */
export const BOMB_BANANAS = ["ignore", "again"] as const;
