import * as v from "valibot";
import type { BotLevel } from "#rules";
import { gameIdSchema } from "#rules/match/record.ts";
import { passkeySchema } from "../players/passkeys.ts";
import { playerSchema, ratingSchema, streakSchema } from "../players/schemas.ts";

export const nameReportSchema = v.union(
  [v.object({ playerId: v.string() }), v.object({ matchId: v.string(), seat: v.number() })],
  "A report names a playerId, or a matchId and a seat.",
);
export type NameReport = v.InferOutput<typeof nameReportSchema>;

export const profileSchema = v.object({
  player: playerSchema,
  hasRecoveryCode: v.boolean(),
  passkeys: v.array(passkeySchema),
  /** Whether the player is kept off the public boards. */
  unlisted: v.boolean(),
  /** True for a player who is off the boards for having come by a party, and has yet to choose. */
  isListingUndecided: v.boolean(),
  streak: streakSchema,
  /** The latest daily of each game that has no best. A daily board is kept for 30 days. */
  dailies: v.array(
    v.object({ game: gameIdSchema, day: v.string(), score: v.number(), matchId: v.string() }),
  ),
  bests: v.array(
    v.object({
      game: gameIdSchema,
      period: v.picklist(["all-time", "average"]),
      score: v.number(),
      matchId: v.string(),
      rating: v.optional(ratingSchema),
    }),
  ),
});
export type Profile = v.InferOutput<typeof profileSchema>;

/** A table of bots goes by its strongest, and one with another person at it as `people`. */
export type Opponent = BotLevel | "people";

const tallySchema = v.object({ won: v.number(), drawn: v.number(), lost: v.number() });

const gameStatsSchema = v.object({
  played: v.number(),
  /** How many were played to their end with the standard options, and so count in `best` and `mean`. */
  scored: v.number(),
  best: v.nullable(v.number()),
  mean: v.nullable(v.number()),
  /** Today's, in a rated game. */
  rating: v.nullable(v.number()),
  /** By opponent, for those that have been met. */
  against: v.record(v.string(), tallySchema),
  /** The latest games, oldest first. */
  recent: v.array(
    v.object({
      matchId: v.string(),
      endedAt: v.string(),
      score: v.nullable(v.number()),
      ratingBefore: v.nullable(v.number()),
    }),
  ),
});
export type GameStats = v.InferOutput<typeof gameStatsSchema>;

export const statsSchema = v.object({
  /** By game, every one. */
  games: v.record(v.string(), gameStatsSchema),
  /** False while a long history from before there were statistics is being counted: ask again. */
  isComplete: v.boolean(),
});
export type Stats = v.InferOutput<typeof statsSchema>;
