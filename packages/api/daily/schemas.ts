import * as v from "valibot";
import { gameIdSchema, outcomeSchema } from "#rules/match/record.ts";
import { streakSchema } from "../players/schemas.ts";

const dailySchema = v.variant("state", [
  v.object({ state: v.literal("new"), game: gameIdSchema }),
  v.object({ state: v.literal("playing"), game: gameIdSchema, matchId: v.string() }),
  v.object({
    state: v.literal("done"),
    game: gameIdSchema,
    matchId: v.string(),
    score: v.number(),
    /** 0 to 100, towards the overall board. */
    points: v.number(),
    reason: outcomeSchema.entries.reason,
  }),
]);
export type Daily = v.InferOutput<typeof dailySchema>;

export const todaySchema = v.object({
  day: v.string(),
  resetsAt: v.string(),
  challenges: v.array(dailySchema),
  streak: streakSchema,
});
export type Today = v.InferOutput<typeof todaySchema>;
