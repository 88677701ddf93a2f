import * as v from "valibot";
import { digits } from "../fields.ts";
import { route } from "../route.ts";
import { MAX_ENTRIES } from "./boards.ts";
import {
  leaderboardSchema,
  placingSchema,
  podiumPlacingsSchema,
  podiumsSchema,
} from "./schemas.ts";

const viewQuery = v.object({
  players: v.optional(
    v.picklist(["all", "established"], 'The players are "all" or "established".'),
  ),
});

export const LEADERBOARD_ROUTES = {
  leaderboard: route("GET /api/leaderboards/{game}/{period}", {
    summary: `The top of a board, best first, ${MAX_ENTRIES} at most`,
    token: "none",
    query: v.object({ limit: v.optional(digits("limit")), ...viewQuery.entries }),
    reply: leaderboardSchema,
    isCached: true,
  }),
  placing: route("GET /api/leaderboards/{game}/{period}/players/{id}", {
    summary: "One player's place on a board, never cached",
    token: "none",
    reply: placingSchema,
  }),
  // A browser logs every 404 as an error, and being on no board is nothing of the kind.
  findPlacing: route("GET /api/leaderboards/{game}/{period}/players/{id}/place", {
    summary: "One player's place on a board, or null if they are not on it",
    token: "lenient",
    query: viewQuery,
    reply: v.object({ placing: v.nullable(placingSchema) }),
  }),
  podiums: route("GET /api/leaderboards/podiums", {
    summary: "The first three of each game's two main boards",
    token: "none",
    reply: podiumsSchema,
    isCached: true,
  }),
  podiumPlacings: route("GET /api/leaderboards/podiums/players/{id}", {
    summary: "One player's places on those boards",
    token: "optional",
    reply: podiumPlacingsSchema,
  }),
};
