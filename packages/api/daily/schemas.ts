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

export const playedDaySchema = v.object({
  day: v.string(),
  /** By game, for those that were played. */
  games: v.record(
    v.string(),
    v.object({
      score: v.number(),
      points: v.number(),
      /** It was resigned or ran out of time, and so kept no streak. */
      isCutShort: v.optional(v.literal(true)),
    }),
  ),
});
export type PlayedDay = v.InferOutput<typeof playedDaySchema>;

export const dailiesPageSchema = v.object({
  days: v.array(playedDaySchema),
  cursor: v.nullable(v.string()),
});
export type DailiesPage = v.InferOutput<typeof dailiesPageSchema>;

const dailyTotalsSchema = v.object({
  played: v.number(),
  mean: v.number(),
  /** With the first day on which it was reached. */
  best: v.object({ score: v.number(), day: v.string() }),
  /** On how many days each score was made, best score first. */
  distribution: v.array(v.object({ score: v.number(), days: v.number() })),
});
export type DailyTotals = v.InferOutput<typeof dailyTotalsSchema>;

export const dailyStatsSchema = v.object({
  /** By game, for those that have been played. */
  games: v.record(v.string(), dailyTotalsSchema),
  /** False while a long history from before dailies were logged is being read: ask again. */
  isComplete: v.boolean(),
});
export type DailyStats = v.InferOutput<typeof dailyStatsSchema>;
