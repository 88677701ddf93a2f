import * as v from "valibot";
import { requestIdSchema } from "../fields.ts";
import { matchSchema } from "../matches/schemas.ts";
import { route } from "../route.ts";
import { leagueDealsSchema, leagueSchema, leagueSummarySchema } from "./schemas.ts";

export const LEAGUE_ROUTES = {
  createLeague: route("POST /api/leagues", {
    summary: "Found a league",
    body: v.object({ name: v.string(), requestId: v.optional(requestIdSchema) }),
    reply: leagueSchema,
    status: 201,
  }),
  league: route("GET /api/leagues/{id}", {
    summary: "A league's members, and their points from the dailies today and this week",
    token: "optional",
    reply: leagueSchema,
  }),
  joinLeague: route("POST /api/leagues/{id}/join", {
    summary: "Join a league",
    reply: leagueSchema,
  }),
  removeMember: route("DELETE /api/leagues/{id}/members/{playerId}", {
    summary: "Leave a league, or as its founder remove a member",
    status: 204,
  }),
  leagueDeals: route("GET /api/leagues/{id}/deals", {
    summary: "A league's shared deals: this week's table, and past winners",
    token: "optional",
    reply: leagueDealsSchema,
  }),
  playLeagueDeal: route("POST /api/leagues/{id}/deals", {
    summary: "A member's attempt at today's deal",
    reply: matchSchema,
  }),
  myLeagues: route("GET /api/me/leagues", {
    summary: "The caller's leagues",
    reply: v.object({ leagues: v.array(leagueSummarySchema) }),
  }),
};
