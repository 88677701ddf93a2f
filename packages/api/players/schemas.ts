import * as v from "valibot";
import { requestIdSchema } from "../fields.ts";

export const playerSchema = v.object({ id: v.string(), name: v.string() });
export type Player = v.InferOutput<typeof playerSchema>;

export const credentialsSchema = v.object({ player: playerSchema, token: v.string() });
export type Credentials = v.InferOutput<typeof credentialsSchema>;

export const newRecoveryCodeSchema = v.object({
  /** Also removes every passkey, since whoever had another device could have added one. */
  signOutOthers: v.optional(v.boolean()),
  /** The same id from the same device gives the same code. */
  requestId: v.optional(requestIdSchema),
  /** Gives the code that this request would make, and changes nothing. */
  preview: v.optional(v.boolean()),
});
export type NewRecoveryCode = v.InferOutput<typeof newRecoveryCodeSchema>;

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
