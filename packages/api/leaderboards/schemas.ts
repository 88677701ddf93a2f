import * as v from "valibot";
import { GAME_IDS } from "#rules/titles.ts";
import { playerSchema, ratingSchema } from "../players/schemas.ts";
import { PERIODS } from "./boards.ts";

export const boardNameSchema = v.object({
  game: v.picklist([...GAME_IDS, "overall"]),
  period: v.picklist(PERIODS),
});

const entrySchema = v.object({
  rank: v.number(),
  score: v.number(),
  player: playerSchema,
  /** For a week, a rating or an average, the latest match that counted. */
  matchId: v.string(),
  rating: v.optional(ratingSchema),
});
export type Entry = v.InferOutput<typeof entrySchema>;

export const leaderboardSchema = v.object({
  entries: v.array(entrySchema),
  total: v.number(),
  better: v.picklist(["higher", "lower"]),
  /** The first and last UTC day that a daily board covers, and whether it can still change. */
  days: v.optional(v.object({ first: v.string(), last: v.string(), final: v.boolean() })),
  /** Players by score, in even bands from the lowest score up. Both ends are included. */
  distribution: v.array(v.object({ from: v.number(), to: v.number(), players: v.number() })),
});
export type Leaderboard = v.InferOutput<typeof leaderboardSchema>;

export const placingSchema = v.object({
  entry: entrySchema,
  total: v.number(),
  /** The share of the board, from 0 to 100, that this player equals or beats. */
  percentile: v.number(),
  /** False for where a player would stand, who is provisional or keeps off the boards. */
  isListed: v.optional(v.boolean()),
});
export type Placing = v.InferOutput<typeof placingSchema>;

/** `top` is left out of a board that could not be read. */
export const podiumsSchema = v.object({
  podiums: v.array(v.object({ ...boardNameSchema.entries, top: v.optional(leaderboardSchema) })),
});
export type Podium = v.InferOutput<typeof podiumsSchema>["podiums"][number];

/** Only the boards that the player is on. */
export const podiumPlacingsSchema = v.object({
  placings: v.array(v.object({ ...boardNameSchema.entries, placing: placingSchema })),
});
export type PodiumPlacing = v.InferOutput<typeof podiumPlacingsSchema>["placings"][number];
