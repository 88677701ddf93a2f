import * as v from "valibot";
import { botLevelSchema, gameIdSchema, recordSchema } from "#rules/match/record.ts";
import { cursorQuery, digits, requestIdSchema } from "../fields.ts";
import { credentialsSchema } from "../players/schemas.ts";
import { route } from "../route.ts";
import {
  matchPageSchema,
  matchSchema as reply,
  moveRequestSchema,
  newMatchSchema,
  offerSchema,
  reactionSchema,
  searchSchema,
} from "./schemas.ts";

const seatQuery = v.object({ seat: v.optional(digits("seat")) });
const viewQuery = v.object({
  /** From a page that nobody is looking at. */
  away: v.optional(v.literal("1", "Send away=1, or leave it out.")),
  ...seatQuery.entries,
});

export const MATCH_ROUTES = {
  createMatch: route("POST /api/matches", {
    summary: "Make a match",
    body: newMatchSchema,
    reply,
    status: 201,
  }),
  createFirstMatch: route("POST /api/first-match", {
    summary: "Make a player, under a made-up name, and their first match",
    token: "none",
    body: newMatchSchema,
    reply: v.object({ ...credentialsSchema.entries, match: reply }),
    status: 201,
  }),
  match: route("GET /api/matches/{id}", {
    summary: "A match, as one seat or a spectator sees it",
    token: "optional",
    query: viewQuery,
    reply,
  }),
  join: route("POST /api/matches/{id}/join", {
    summary:
      "Take an open seat, or accept the opponent that a search has found. Asking again gives the same seat",
    reply,
  }),
  leave: route("POST /api/matches/{id}/leave", {
    summary: "Leave a match that has not started or that nobody else came to, or decline a rematch",
    reply,
  }),
  react: route("POST /api/matches/{id}/reactions", {
    summary: "Send the other players a reaction",
    body: v.object({ reaction: reactionSchema, requestId: v.optional(requestIdSchema) }),
    reply,
  }),
  cancel: route("POST /api/matches/{id}/cancel", {
    summary: "As the host, cancel a match that has not started",
    reply,
  }),
  start: route("POST /api/matches/{id}/start", {
    summary: "As the host, start with those present",
    reply,
  }),
  seatBot: route("POST /api/matches/{id}/bots", {
    summary: "As the host, give an open seat to a bot",
    body: v.object({ seat: v.number(), level: botLevelSchema }),
    reply,
  }),
  move: route("POST /api/matches/{id}/moves", {
    summary: "Make a move. The answer comes after any bot replies",
    query: seatQuery,
    body: moveRequestSchema,
    reply,
  }),
  rematch: route("POST /api/matches/{id}/rematch", {
    summary: "Ask for a rematch, or accept one",
    reply,
  }),
  record: route("GET /api/matches/{id}/record", {
    summary: "A finished match's seed and moves",
    token: "lenient",
    reply: recordSchema,
  }),
  quickMatch: route("POST /api/quick-match/{game}", {
    summary: "Find an opponent. While the match is waiting, ask again every few seconds",
    body: searchSchema,
    reply,
  }),
  searchers: route("GET /api/quick-match/{game}", {
    summary: "How many players are searching for an opponent now",
    token: "none",
    reply: v.object({ waiting: v.number() }),
    isCached: true,
  }),
  offer: route("POST /api/offers/{game}", {
    summary: "Take a stranger's open offer of a game at a day a move, or else leave one",
    body: offerSchema,
    reply,
  }),
  openOffers: route("GET /api/offers", {
    summary: "The games in which an offer is open",
    token: "none",
    reply: v.object({ games: v.array(gameIdSchema) }),
    isCached: true,
  }),
  myMatches: route("GET /api/me/matches", {
    summary: "The caller's matches, newest first",
    query: cursorQuery,
    reply: matchPageSchema,
  }),
  openMatches: route("GET /api/me/open-matches", {
    summary: "The caller's unfinished matches, a page at a time, those waiting on them first",
    query: cursorQuery,
    reply: matchPageSchema,
  }),
  rankedMatches: route("GET /api/me/ranked-matches/{game}", {
    summary: "The caller's ranked matches of one game that are being played, dailies included",
    reply: v.object({ matches: v.array(reply) }),
  }),
};
