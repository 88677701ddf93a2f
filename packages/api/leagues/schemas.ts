import * as v from "valibot";
import { gameIdSchema } from "#rules/match/record.ts";
import { GAME_IDS } from "#rules/titles.ts";
import { playerSchema } from "../players/schemas.ts";
import { wordingSchema } from "../problem.ts";

/** Every member, best first, on overall points. */
const tableSchema = v.array(
  v.object({
    rank: v.number(),
    player: playerSchema,
    points: v.number(),
    /** The points that each game gave; a game not played is left out. */
    games: v.partial(v.object(v.entriesFromList(GAME_IDS, v.number()))),
  }),
);
export type LeagueTable = v.InferOutput<typeof tableSchema>;

export const leagueSchema = v.object({
  /** Unguessable: the link is the invitation. */
  id: v.string(),
  name: v.string(),
  founderId: v.string(),
  isMember: v.boolean(),
  /** A sentence for a caller who is no member, and can't join. */
  closedBecause: v.optional(v.string()),
  /** The same, as the problem that joining would meet. */
  refusal: v.optional(wordingSchema),
  today: tableSchema,
  week: tableSchema,
});
export type League = v.InferOutput<typeof leagueSchema>;

export const leagueSummarySchema = v.object({
  id: v.string(),
  name: v.string(),
  members: v.number(),
});
export type LeagueSummary = v.InferOutput<typeof leagueSummarySchema>;

const pastWeekSchema = v.object({
  monday: v.string(),
  winners: v.array(playerSchema),
  points: v.number(),
  /** In the first hour of Monday: how many of Sunday's games are unfinished, and may change this. */
  stillPlaying: v.optional(v.number()),
});

export const leagueDealsSchema = v.object({
  /** Monday to today. `challengeId` is `null` until a member has begun that day's deal. */
  days: v.array(
    v.object({
      day: v.string(),
      game: gameIdSchema,
      challengeId: v.nullable(v.string()),
      /** How many opened that deal, and have since left the league or deleted their player. */
      left: v.number(),
    }),
  ),
  today: v.picklist(["new", "playing", "done"]),
  /** Every member, best first, with 0 to 100 points for each of `days` that they finished. */
  week: v.array(
    v.object({
      rank: v.number(),
      player: playerSchema,
      points: v.number(),
      days: v.array(v.nullable(v.number())),
    }),
  ),
  /** Newest first. Last week is here from the start of Monday. */
  pastWeeks: v.array(pastWeekSchema),
});
export type LeagueDeals = v.InferOutput<typeof leagueDealsSchema>;

export const weekWonSchema = v.object({
  leagueId: v.string(),
  monday: v.string(),
  points: v.number(),
});
