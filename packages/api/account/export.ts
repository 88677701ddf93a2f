import * as v from "valibot";
import { recordSchema } from "#rules/match/record.ts";
import { challengeSummarySchema } from "../challenges/schemas.ts";
import { playedDaySchema } from "../daily/schemas.ts";
import { leagueSummarySchema, weekWonSchema } from "../leagues/schemas.ts";
import { matchSummarySchema } from "../matches/schemas.ts";
import { partySummarySchema } from "../parties/schemas.ts";
import { subscriptionsSchema } from "../push/schemas.ts";
import { profileSchema, statsSchema } from "./schemas.ts";

/** One page of all that is kept about a player. Later pages add standings and matches. */
export const dataExportSchema = v.object({
  ...profileSchema.entries,
  firstVisit: v.string(),
  /** How many reports of the player's name wait for the operator. */
  reportsOfName: v.number(),
  /** The names in those reports, as they were then. */
  reportedNames: v.array(v.string()),
  stats: statsSchema,
  leagues: v.array(leagueSummarySchema),
  /** These four are on the first page alone. */
  challenges: v.optional(v.array(challengeSummarySchema)),
  days: v.optional(v.array(playedDaySchema)),
  weeksWon: v.optional(v.array(weekWonSchema)),
  parties: v.optional(v.array(partySummarySchema)),
  subscriptions: subscriptionsSchema,
  standings: v.array(v.object({ board: v.string(), score: v.number(), matchId: v.string() })),
  matches: v.array(
    v.object({
      ...matchSummarySchema.entries,
      record: v.optional(recordSchema),
      /** Until there is a record: the player's own moves, since another seat's may be secret. */
      moves: v.optional(recordSchema.entries.moves),
      reactions: v.optional(v.array(v.string())),
    }),
  ),
  cursor: v.nullable(v.string()),
});
export type DataExport = v.InferOutput<typeof dataExportSchema>;
