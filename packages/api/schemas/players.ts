import * as v from "valibot";
import { gameIdSchema } from "#rules/match/record.ts";
import { requestIdSchema } from "./request-id.ts";

export const playerSchema = v.object({ id: v.string(), name: v.string() });
export type Player = v.InferOutput<typeof playerSchema>;

export const newPlayerSchema = v.object({ name: v.optional(v.string()) });

export const nameSchema = v.object({ name: v.string() });

export const listingSchema = v.object({ unlisted: v.boolean() });

export const nameReportSchema = v.union(
  [v.object({ playerId: v.string() }), v.object({ matchId: v.string(), seat: v.number() })],
  "A report names a playerId, or a matchId and a seat.",
);
export type NameReport = v.InferOutput<typeof nameReportSchema>;

export const meSchema = v.object({ player: playerSchema });

export const credentialsSchema = v.object({ player: playerSchema, token: v.string() });
export type Credentials = v.InferOutput<typeof credentialsSchema>;

export const newRecoveryCodeSchema = v.object({
  signOutOthers: v.optional(v.boolean()),
  /** The same id from the same device gives the same code. */
  requestId: v.optional(requestIdSchema),
  /** Gives the code that this request would make, and changes nothing. */
  preview: v.optional(v.boolean()),
});
export type NewRecoveryCode = v.InferOutput<typeof newRecoveryCodeSchema>;

export const recoveryCodeSchema = v.object({ code: v.string() });

/** Days with a finished challenge, in a run that no two missed days in a row have broken. */
export const streakSchema = v.object({
  current: v.number(),
  best: v.number(),
  keptToday: v.boolean(),
});
export type Streak = v.InferOutput<typeof streakSchema>;

export const ratingSchema = v.object({
  rating: v.number(),
  deviation: v.number(),
  games: v.number(),
  provisional: v.boolean(),
  /** Given while it holds the board's figure down. Better results against the bots lift it. */
  ceiling: v.optional(v.number()),
});
export type Rating = v.InferOutput<typeof ratingSchema>;

export const profileSchema = v.object({
  player: playerSchema,
  hasRecoveryCode: v.boolean(),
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
