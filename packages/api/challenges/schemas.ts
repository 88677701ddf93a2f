import * as v from "valibot";
import { gameIdSchema, outcomeSchema } from "#rules/match/record.ts";
import { jsonObject } from "#rules/parse.ts";
import { requestIdSchema } from "../fields.ts";
import { playerSchema } from "../players/schemas.ts";

/** Either `from`, or `game` with any `options`. */
export const newChallengeSchema = v.object({
  from: v.optional(v.string()),
  game: v.optional(gameIdSchema),
  options: v.optional(jsonObject),
  requestId: v.optional(requestIdSchema),
});
export type NewChallenge = v.InferOutput<typeof newChallengeSchema>;

const entrySchema = v.object({
  player: playerSchema,
  score: v.number(),
  rank: v.number(),
  reason: outcomeSchema.entries.reason,
  /** Whether the game that the deal came from allowed hints. */
  hadHints: v.optional(v.boolean()),
  /** Given to those who have finished, and to all once everyone's time is up. */
  matchId: v.optional(v.string()),
});
export type ChallengeEntry = v.InferOutput<typeof entrySchema>;

export const challengeSchema = v.object({
  /** Unguessable: the link is the invitation. */
  id: v.string(),
  game: gameIdSchema,
  /** `null` where they hold the deal, as a puzzle's board does. */
  options: v.nullable(jsonObject),
  /** A puzzle is scored as the daily one is. */
  isPuzzle: v.boolean(),
  sender: v.nullable(playerSchema),
  /** The league or party whose members alone may play it. Its id, an invitation, is for entrants. */
  circle: v.nullable(
    v.object({ kind: v.picklist(["league", "party"]), id: v.optional(v.string()) }),
  ),
  closesAt: v.string(),
  state: v.picklist(["open", "full", "closed"]),
  /** Those who have finished, best first. */
  entries: v.array(entrySchema),
  stillPlaying: v.number(),
  /** How many began it, and so saw the deal, and then deleted their player. */
  left: v.number(),
  mine: v.nullable(v.object({ matchId: v.string(), score: v.nullable(v.number()) })),
});
export type Challenge = v.InferOutput<typeof challengeSchema>;

export const challengeSummarySchema = v.pick(challengeSchema, ["id", "game", "closesAt"]);
